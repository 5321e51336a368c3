-- Overlapping exports made one, still under Savant's own ids.
with exported as (

    select * from {{ ref('stg_savant__plate_appearances') }}

),

export_games as (

    select * from {{ ref('int_statcast_export_games') }}
    where not is_other_league

),

-- A whole game comes from one export: a revision can renumber at-bats, so two must not mix.
whole_games as (

    select
        game_pk,
        min(recency) as recency
    from export_games
    where is_whole_game
    group by game_pk

),

parts as (

    select
        exported.*,
        bool_or(export_games.is_batter_export) over (
            partition by exported.game_pk, exported.batter
        ) as is_in_batter_export
    from exported
    inner join export_games
        on exported.recency = export_games.recency and exported.game_pk = export_games.game_pk
    anti join whole_games on exported.game_pk = whole_games.game_pk
    qualify row_number() over (
        partition by exported.game_pk, exported.at_bat_number order by exported.recency
    ) = 1

),

-- The exports of both teams' batters add up to a game, but for a few no-pitch walks.
pieced_games as (

    select
        game_pk,
        bool_and(is_in_batter_export)
        and count(distinct batter) >= 18
        and max(at_bat_number) - count(*) <= 3 as is_whole_game
    from parts
    group by game_pk

)

select
    exported.*,  -- noqa: AM04
    true as is_whole_game,
    true as is_whole_batter_game
from exported
semi join whole_games
    on exported.game_pk = whole_games.game_pk and exported.recency = whole_games.recency
union all
select
    parts.* exclude (is_in_batter_export),  -- noqa: RF02
    pieced_games.is_whole_game,
    pieced_games.is_whole_game or parts.is_in_batter_export as is_whole_batter_game
from parts
inner join pieced_games on parts.game_pk = pieced_games.game_pk
