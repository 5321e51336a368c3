{{ config(materialized='view') }}

select * from {{ ref('int_team_games') }}
