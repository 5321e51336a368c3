-- Moments at which a team played, or may have played, a game whose batting lines are not loaded.
with sides as (

    select
        *,
        unnest([home_team, away_team]) as team
    from {{ ref('int_games') }}
    where season in (select loaded.season from {{ ref('int_batter_seasons') }} as loaded)

),

without_lines as (

    select
        team,
        game_date,
        game_number
    from sides
    where not has_batter_lines

),

unseen as (

    select * from without_lines
    union all
    -- It may be either half of a double-header, so it stands before and after the day's games.
    select
        missing.team,
        missing.game_date,
        unnest([-1, 3]) as game_number
    from {{ ref('int_missing_games') }} as missing
    anti join without_lines
        on missing.team = without_lines.team and missing.game_date = without_lines.game_date
    where missing.team is not null
    union all
    -- An unfinished season lacks its end and, with no schedule to say, perhaps its start.
    select distinct
        sides.team,
        ends.game_date,
        0 as game_number
    from sides
    inner join {{ ref('int_seasons') }} as seasons on sides.season = seasons.season
    cross join
        unnest([make_date(sides.season, 1, 1), make_date(sides.season, 12, 31)]) as ends (game_date)
    where
        not seasons.is_finished and (
            month(ends.game_date) = 12
            or (seasons.games_left_source != 'schedule' and seasons.has_every_game is not true)
        )

)

select
    year(game_date)::integer as season,
    team as unseen_team,
    {{ presavg_game_order('game_date', 'game_number') }} as unseen_order
from unseen
