-- Days, up to a season's last loaded date, with games that are absent from the user's files.
with seasons as (

    select * from {{ ref('int_seasons') }}

),

unscheduled_seasons as (

    select * from seasons
    where games_left_source = 'assumed_full_season' and may_lack_days

),

games as (

    select games.*
    from {{ ref('int_games') }} as games
    semi join unscheduled_seasons on games.season = unscheduled_seasons.season

),

game_days as (

    select
        season,
        game_date,
        count_if(source = 'statcast_partial') as partial_games,
        sum(count(*)) over by_date - count(*) as games_before,
        lag(game_date) over by_date as previous_date
    from games
    group by season, game_date
    window by_date as (partition by season order by game_date)

),

gaps as (

    select
        season,
        coalesce(
            previous_date + 1,
            case when season = 2020 then date '2020-07-23' else make_date(season, 4, 1) end
        ) as first_date,
        game_date - 1 as last_date
    from game_days
    where
        case
            -- Seasons have opened by these days, but for 1995 and 2020.
            when previous_date is null
                then game_date > case
                    when season = 2020 then date '2020-07-23'
                    when season < 1973 or season = 1995 then make_date(season, 4, 25)
                    else make_date(season, 4, 10)
                end
            -- An opening series abroad comes up to ten days before the other games.
            when games_before <= 2 and month(previous_date) = 3 then game_date > previous_date + 10
            -- The All-Star break is two to four days between a Monday and a Thursday.
            else not (
                previous_date between make_date(season, 7, 4) and make_date(season, 7, 22)
                and isodow(previous_date) = 7
                and game_date - previous_date between 3 and 5
            )
        end

),

empty_days as (

    select
        season,
        unnest(generate_series(first_date, last_date, interval 1 day))::date as game_date
    from gaps

),

missing as (

    select
        unplayed.season,
        unplayed.game_date,
        count(*) as games_missing
    from {{ ref('int_unplayed_games') }} as unplayed
    inner join seasons on unplayed.season = seasons.season
    where unplayed.is_missing and not seasons.is_finished
    group by unplayed.season, unplayed.game_date

    union all

    select
        game_days.season,
        game_days.game_date,
        game_days.partial_games as games_missing
    from game_days
    where game_days.partial_games > 0

    union all

    -- An estimate: a team plays on nine days in ten.
    select
        empty_days.season,
        empty_days.game_date,
        ceil(0.45 * seasons.teams) as games_missing
    from empty_days
    inner join seasons on empty_days.season = seasons.season

)

select
    missing.season,
    missing.game_date,
    missing.games_missing::integer as games_missing
from missing
inner join seasons on missing.season = seasons.season
where missing.game_date <= seasons.last_date
