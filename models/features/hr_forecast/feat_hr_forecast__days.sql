-- Every calendar day of each season, through its last game to come: the league models' input.
with seasons as (

    select * from {{ ref('int_seasons') }}

),

-- A forfeit has no box score: it is neither observed nor left to play.
played as (

    select
        game_date,
        count(*) as team_games,
        case when count(ab) = count(*) then sum(ab) end as ab,
        list(hr order by hr) as hr_by_team_game,
        sum(hr) as hr
    from {{ ref('int_team_games') }}
    where hr is not null
    group by game_date

),

missing as (

    select
        season,
        game_date,
        sum(games) as team_games,
        sum(sum(games)) over (partition by season) as season_total
    from {{ ref('int_missing_games') }}
    group by season, game_date

),

-- Where the games that are not missing will fall; without a schedule, evenly until October.
ahead as (

    select
        unplayed.season,
        -- A game that was put off has no date yet; the earliest it can have stands in.
        greatest(unplayed.game_date, seasons.last_date + 1) as game_date
    from {{ ref('int_unplayed_games') }} as unplayed
    inner join seasons on unplayed.season = seasons.season
    where unplayed.status != 'missing' and seasons.games_left_source = 'schedule'

    union all

    select
        season,
        unnest(generate_series(
            last_date + 1, greatest(last_date + 1, make_date(season, 9, 30)), interval 1 day
        ))::date as game_date
    from seasons
    where games_left_source = 'assumed_full_season'

),

shares as (

    select
        game_date,
        count(*) / sum(count(*)) over (partition by season) as share
    from ahead
    group by season, game_date

),

spans as (

    select
        *,
        least(first_date, (
            select min(missing.game_date) from missing
            where missing.season = seasons.season
        )) as span_start,
        coalesce((
            select round(max(missing.season_total)) from missing
            where missing.season = seasons.season
        ), 0) as estimated_missing
    from seasons

),

calendar as (

    select
        spans.*,
        case
            when spans.season in (select ahead.season from ahead)
                then least(spans.estimated_missing, spans.team_games_left)
            else spans.team_games_left
        end as season_missing,
        unnest(generate_series(
            spans.span_start,
            greatest(spans.latest_date, (
                select max(ahead.game_date) from ahead
                where ahead.season = spans.season and not spans.is_finished
            )),
            interval 1 day
        ))::date as game_date
    from spans

)

select
    calendar.season,
    calendar.game_date,
    calendar.game_date - make_date(calendar.season, 4, 1) as day,
    coalesce(played.team_games, 0)::integer as team_games,
    if(played.game_date is null, 0, played.ab)::integer as ab,
    coalesce(played.hr, 0)::integer as hr,
    coalesce(played.hr_by_team_game, []) as hr_by_team_game,
    calendar.season_missing * case
        when calendar.estimated_missing > 0
            then coalesce(missing.team_games / missing.season_total, 0)
        else (calendar.game_date = calendar.last_date)::integer
    end as team_games_missing,
    team_games_missing + (calendar.team_games_left - calendar.season_missing)
    * coalesce(shares.share, 0) as team_games_unplayed,
    calendar.game_date <= calendar.latest_date
    and count(played.game_date) over (partition by calendar.season order by calendar.game_date) > 0
        as is_forecast,
    is_forecast and (
        calendar.game_date = max(calendar.latest_date) over ()
        or list_contains({{ var_list('forecast_distribution_dates', 'date') }}, calendar.game_date)
    ) as keeps_distribution,
    calendar.is_finished and not calendar.is_short as is_full_season
from calendar
left join played on calendar.game_date = played.game_date
left join missing on calendar.game_date = missing.game_date
left join shares on calendar.game_date = shares.game_date
