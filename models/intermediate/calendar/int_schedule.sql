{{ by_season() }}

-- MLB's schedule, which is kept up to date, and Retrosheet's for the days that it does not cover.
with mlb as (

    select
        season,
        game_pk,
        game_date,
        game_number,
        home_team,
        away_team,
        park,
        is_final,
        status like 'Postponed%' as is_postponed,
        is_called_off and not is_postponed as is_cancelled
    from {{ ref('stg_mlb__schedule') }}
    where game_type = 'regular'

),

retrosheet as (

    select
        season,
        coalesce(makeup_date, game_date) as played_date,
        case
            when count(*) over same_day = 1 then 0
            else row_number() over (same_day order by makeup_date nulls first, game_number)
        end as number,
        home_team,
        away_team,
        park,
        -- The postponement field also holds notes on games that only changed their site.
        coalesce(
            makeup_date is null
            and not regexp_matches(postponement, 'batted|(played|scheduled) (at|in)|moved', 'i'),
            false
        ) as is_cancelled
    from {{ ref('stg_retrosheet__schedules') }}
    window same_day as (partition by coalesce(makeup_date, game_date), home_team)

),

-- A file with one game of a day may be one team's schedule.
covered_days as (

    select
        game_date,
        count(*) > 2 as is_league_wide,
        list(home_team) as hosts
    from mlb
    group by game_date

),

listed as (

    select * from mlb
    union all by name
    select
        retrosheet.* exclude (played_date, number),  -- noqa: RF02
        retrosheet.played_date as game_date,
        retrosheet.number::integer as game_number,
        false as is_final,
        false as is_postponed,
        covered_days.is_league_wide or list_contains(covered_days.hosts, retrosheet.home_team)
            as is_superseded
    from retrosheet
    left join covered_days on retrosheet.played_date = covered_days.game_date

)

select
    * replace (coalesce(is_superseded, false) as is_superseded),
    -- In no order, as a makeup is sometimes played in the other team's park.
    list_sort([home_team, away_team]) as matchup
from listed
