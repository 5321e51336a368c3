{{ config(materialized='view') }}

select * from {{ ref('int_batter_games') }}
