{{ config(materialized='reused_view') }}

select * from {{ ref('int_teams') }}
