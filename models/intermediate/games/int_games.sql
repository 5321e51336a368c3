{{ config(materialized='reused_view') }}
{{ by_season() }}

select * exclude (game_type) from {{ ref('int_all_games') }}
where game_type = 'regular'
