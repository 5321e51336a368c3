{{ config(materialized='reused_view') }}

select * from {{ ref('int_retrosheet_plays') }}
