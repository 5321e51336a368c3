{{ config(materialized='ephemeral') }}

-- The games that a season was meant to have, on the days they ended up on.
with mlb as (

    select
        season,
        game_date,
        home_team,
        away_team,
        regexp_matches(status, '^(Final|Game Over|Completed)') as is_known_played,
        status like 'Postponed%' as is_postponed,
        regexp_matches(status, '^(Cancel|Forfeit)') as is_cancelled,
        'mlb' as publisher
    from {{ ref('stg_mlb__schedule') }}
    where game_type = 'regular'

),

retrosheet as (

    select
        season,
        coalesce(makeup_date, game_date) as game_date,
        home_team,
        away_team,
        false as is_known_played,
        false as is_postponed,
        -- The postponement field also holds notes on games that only changed their site.
        coalesce(
            makeup_date is null
            and not regexp_matches(postponement, 'batted|(played|scheduled) (at|in)|moved', 'i'),
            false
        ) as is_cancelled,
        'retrosheet' as publisher
    from {{ ref('stg_retrosheet__schedules') }}

),

listed as (

    select * from mlb
    union all by name
    select * from retrosheet

),

by_team as (

    select
        season,
        publisher,
        unnest([home_team, away_team]) as team,
        game_date
    from listed

),

spans as (

    select
        season,
        publisher,
        min(game_date) as first_date,
        max(game_date) as last_date,
        count(distinct team) as teams,
        count(*) as team_games
    from by_team
    group by season, publisher
    -- Not one team's schedule.
    having 2 * list_min(map_values(histogram(team))) > list_max(map_values(histogram(team)))

),

completed as (

    select
        spans.*,
        count(games.game_date) as games_before
    from spans
    left join {{ ref('int_games') }} as games
        on spans.season = games.season and spans.first_date > games.game_date
    group by all

),

-- A schedule to date would end the season early, and one from midsummer would hide missing games.
whole_schedules as (

    select
        season,
        publisher
    from completed
    where
        team_games + 2 * games_before >= 161.5 * teams
        -- A shorter season runs from its opener abroad, if any, to the end of September.
        or (
            (team_games < 155 * teams or season < 1962)
            and games_before <= 2
            and last_date >= greatest(make_date(season, 9, 25), first_date + 60)
        )
    -- MLB's is kept up to date during a season.
    qualify row_number() over (partition by season order by publisher = 'mlb' desc) = 1

)

select
    listed.season,
    listed.game_date,
    listed.is_known_played,
    listed.is_postponed,
    -- A makeup is sometimes played in the other team's park.
    list_sort([listed.home_team, listed.away_team]) as matchup
from listed
inner join whole_schedules
    on listed.season = whole_schedules.season and listed.publisher = whole_schedules.publisher
where not listed.is_cancelled
