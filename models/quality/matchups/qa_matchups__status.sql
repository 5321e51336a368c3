{{ config(materialized='ephemeral') }}

with matchups as (

    select
        count(distinct game_id) filter (is_played) as played,
        count(distinct game_id) filter (not is_played) as to_come
    from {{ ref('batter_matchups') }}

)

select
    case when played > 0 then 'ok' when to_come > 0 then 'partial' else 'empty' end as status,
    case status
        when 'empty'
            then 'Needs whole games: add whole days of Statcast, or Retrosheet event files.'
        when 'partial'
            then
                format('{:,} games to come are forecast from season totals alone. ', to_come)
                || 'Add whole days of Statcast, or Retrosheet event files.'
        else format('Forecast {:,} games played and {:,} to come.', played, to_come)
    end as reason
from matchups
