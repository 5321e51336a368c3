-- A person can have two, of which int_players keeps one.
select distinct
    lahman_id,
    player_id
from {{ ref('int_player_records') }}
where lahman_id is not null
