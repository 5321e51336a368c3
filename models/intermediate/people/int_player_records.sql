-- Each source's record of a person, under one player_id. That is the MLBAM id for anyone who
-- played in Savant's years, so a rookie keeps it when Retrosheet catches up, and the Retrosheet
-- id for everyone earlier, so it does not depend on the register.
{% set first_savant_season = 2008 %}

with statcast as (

    select * from {{ ref('int_statcast_names') }}

),

lahman as (

    select * from {{ ref('stg_lahman__people') }}

),

register as (

    select * from {{ ref('stg_register__people') }}
    where
        retro_id is not null
        or mlb_played_last is not null
        or mlbam_id in (select statcast.mlbam_id from statcast)

),

retrosheet as (

    select
        retro_id,
        arg_max(concat_ws(' ', first_name, last_name), (season, team)) as player_name,
        arg_max(bats, (season, team)) as bats,
        arg_max(throws, (season, team)) as throws
    from {{ ref('stg_retrosheet__rosters') }}
    group by retro_id

),

-- The register outranks what the games suggest.
links as (

    select * from {{ ref('int_player_links') }} as found
    where not exists (
        select 1 from register
        where
            register.mlbam_id is not null
            and register.retro_id is not null
            and (found.mlbam_id = register.mlbam_id or found.retro_id = register.retro_id)
    )

),

-- By bbref_id: Lahman's own key equals another person's bbref_id for a few dozen people.
lahman_keys as (

    select
        lahman.* exclude (retro_id),
        coalesce(by_bbref.key_person, by_retro.key_person) as key_person,
        case
            when coalesce(by_bbref.key_person = by_retro.key_person, true) then lahman.retro_id
        end as retro_id
    from lahman
    left join register as by_bbref on lahman.bbref_id = by_bbref.bbref_id
    left join register as by_retro on lahman.retro_id = by_retro.retro_id

),

registered as (

    select
        register.*,
        concat_ws(' ', register.first_name, register.last_name) as player_name,
        coalesce(
            case
                when coalesce(register.mlb_played_last >= {{ first_savant_season }}, true)
                    then coalesce(register.mlbam_id, links.mlbam_id)::varchar
            end,
            lahman_keys.retro_id,
            register.retro_id,
            lahman_keys.lahman_id,
            register.mlbam_id::varchar,
            register.key_person
        ) as player_id
    from register
    left join lahman_keys on register.key_person = lahman_keys.key_person
    left join links on register.retro_id = links.retro_id
    qualify row_number() over (partition by register.key_person order by lahman_keys.lahman_id) = 1

),

known as (

    select  -- noqa: AM07
        1 as priority,
        player_id,
        player_name,
        mlbam_id,
        retro_id,
        bbref_id,
        fangraphs_id,
        birth_date,
        if(suffix in ('Jr.', 'II', 'III', 'IV'), suffix, null) as suffix
    from registered
    union all by name
    select
        2 as priority,
        coalesce(
            registered.player_id,
            links.mlbam_id::varchar,
            lahman_keys.retro_id,
            lahman_keys.lahman_id
        ) as player_id,
        concat_ws(' ', lahman_keys.first_name, lahman_keys.last_name) as player_name,
        lahman_keys.retro_id,
        lahman_keys.bbref_id,
        lahman_keys.lahman_id,
        lahman_keys.birth_date,
        lahman_keys.bats,
        lahman_keys.throws
    from lahman_keys
    left join registered on lahman_keys.key_person = registered.key_person
    left join links on lahman_keys.retro_id = links.retro_id

)

select * from known  -- noqa: AM07
union all by name
select
    3 as priority,
    coalesce(known.player_id, links.mlbam_id::varchar, retrosheet.retro_id) as player_id,
    retrosheet.player_name,
    retrosheet.retro_id,
    retrosheet.bats,
    retrosheet.throws
from retrosheet
left join links on retrosheet.retro_id = links.retro_id
left join known on retrosheet.retro_id = known.retro_id
qualify
    row_number() over (
        partition by retrosheet.retro_id order by known.priority, known.player_id
    ) = 1
union all by name
select
    4 as priority,
    statcast.mlbam_id::varchar as player_id,
    statcast.player_name,
    statcast.mlbam_id
from statcast
anti join known on statcast.mlbam_id = known.mlbam_id
