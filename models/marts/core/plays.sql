{{ config(materialized='view') }}

select * from {{ ref('int_retrosheet_plays') }}
