{{ config(materialized='ephemeral') }}

-- Batters' finished seasons: Lahman's, and the user's where Lahman has none.
with seasons as (

    select
        season,
        avg(games) as games_per_team,
        sum(hr) as hr,
        bool_or(is_from_lahman) as is_from_lahman
    from {{ ref('feat_hr_forecast__team_seasons') }}
    group by season

),

batting as (

    select
        lahman.season,
        players.player_id,
        sum(
            lahman.ab + lahman.bb + coalesce(lahman.hbp, 0) + coalesce(lahman.sf, 0)
            + coalesce(lahman.sh, 0)
        ) as pa,
        sum(lahman.hr) as hr,
        sum({{ bases_gained('lahman') }}) as bases_gained
    from {{ ref('stg_lahman__batting') }} as lahman
    inner join seasons on lahman.season = seasons.season and seasons.is_from_lahman
    left join {{ ref('int_players') }} as players on lahman.lahman_id = players.lahman_id
    group by lahman.season, lahman.lahman_id, players.player_id

    union all

    select
        loaded.season,
        loaded.player_id,
        loaded.pa,
        loaded.hr,
        {{ bases_gained('loaded') }} as bases_gained
    from {{ ref('int_batter_seasons') }} as loaded
    inner join seasons on loaded.season = seasons.season and not seasons.is_from_lahman
    -- Game logs can finish a season of which the batters' lines hold only a part.
    qualify sum(loaded.hr) over (partition by loaded.season) >= 0.98 * seasons.hr

)

select
    batting.*,
    seasons.is_from_lahman,
    batting.pa / seasons.games_per_team as pa_per_game,
    batting.pa * {{ rate('sum(batting.hr) over league', 'sum(batting.pa) over league') }}
        as expected_hr
from batting
inner join seasons on batting.season = seasons.season
window league as (partition by batting.season)
