{{ config(materialized='view') }}

select * from {{ ref('int_run_expectancy') }}
