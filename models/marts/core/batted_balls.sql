{{ config(materialized='view') }}

select * from {{ ref('int_batted_balls') }}
