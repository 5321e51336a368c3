-- With the register loaded, a batter whom only Statcast knows is a rookie. Without it, he may
-- well be in Lahman under another id.
select distinct lines.player_id
from {{ ref('int_batting_lines') }} as lines
inner join {{ ref('int_players') }} as players on lines.player_id = players.player_id
where
    players.retro_id is null
    and players.lahman_id is null
    and not exists (select 1 from {{ ref('stg_register__people') }})
    and not exists (
        select 1 from {{ ref('stg_files__files') }} as files
        where files.is_simulated
    )
