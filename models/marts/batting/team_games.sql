{{ config(materialized='reused_view') }}
{{ by_season() }}

select * from {{ ref('int_team_games') }}
