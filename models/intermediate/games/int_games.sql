{{ config(materialized='reused_view') }}

select * exclude (game_type) from {{ ref('int_all_games') }}
where game_type = 'regular'
