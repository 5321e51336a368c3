{{ config(materialized='reused_view') }}
{{ by_season() }}

select * from {{ ref('int_batted_balls') }}
