-- A person can have two, as Retrosheet changes an id now and then.
select
    retro_id,
    arg_min(player_id, (priority, player_id)) as player_id
from {{ ref('int_player_records') }}
where retro_id is not null
group by retro_id
