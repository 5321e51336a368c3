-- What was known after each date, and what it would take to reach the records as they then stood.
with days as (

    select * from {{ ref('feat_hr_forecast__days') }}

),

league_seasons as (

    select
        season,
        sum(hr) as hr,
        sum(ab) as ab,
        sum(games) as team_games
    from {{ ref('feat_hr_forecast__team_seasons') }}
    group by season

),

records as (

    select
        season,
        max(hr) over so_far as record_hr,
        arg_max(season, (hr, -season)) over so_far as record_season,
        max({{ rate('hr', 'ab') }}) over so_far as record_rate,
        arg_max(season, {{ rate('hr', 'ab') }}) over so_far as record_rate_season,
        {{ rate('ab', 'team_games') }} as ab_per_game
    from league_seasons
    window so_far as (order by season)

),

to_date as (

    select
        season,
        game_date as as_of_date,
        is_forecast,
        (sum(team_games) over so_far)::integer as team_games_to_date,
        (sum(hr) over so_far)::integer as hr_to_date,
        case when bool_and(ab is not null) over so_far then sum(ab) over so_far end::integer
            as ab_to_date,
        round(sum(team_games_missing) over so_far)::integer as team_games_missing,
        round(sum(team_games + team_games_unplayed) over (partition by season))::integer
        - team_games_to_date as team_games_left
    from days
    window so_far as (partition by season order by game_date)

)

select
    to_date.*,
    records.record_season,
    records.record_hr,
    records.record_rate_season,
    records.record_rate,
    -- Last season steadies the first days' at-bats per game.
    to_date.ab_to_date + to_date.team_games_left * coalesce(
        (to_date.ab_to_date + 50 * records.ab_per_game) / (to_date.team_games_to_date + 50),
        to_date.ab_to_date / to_date.team_games_to_date
    ) as final_ab,
    case
        when records.record_hr is not null then greatest(records.record_hr - to_date.hr_to_date, 0)
    end as hr_needed,
    case
        when records.record_rate is not null and final_ab is not null
            then greatest(ceil(records.record_rate * final_ab - 1e-9) - to_date.hr_to_date, 0)
    end as hr_needed_for_rate
from to_date
asof left join records on to_date.season > records.season
where to_date.is_forecast
