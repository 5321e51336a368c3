-- Every MLBAM id in the Savant files, with the name that those files give it. An export's
-- player_name is never used: it can be the batter, the pitcher or the park.
with events as (

    select * from {{ ref('int_statcast_events') }}

),

runners as (

    select * from {{ ref('stg_savant__runner_names') }}

),

-- A play's description opens with its batter. One description each is enough, and strikeouts
-- are left out because a pinch hitter may have finished them.
batters as (

    select
        batter as mlbam_id,
        regexp_extract(
            arg_max(des, (game_pk, at_bat_number)) filter (
                event in ('single', 'double', 'home_run', 'field_out') and not contains(des, ':')
            ),
            '^([^,]+?)\s+(singles|doubles|homers|hits|grounds|flies|lines|pops|bunt)\b',
            1
        ) as player_name
    from events
    group by batter

),

ids as (

    select
        mlbam_id,
        min(first_season) as first_season
    from (
        select
            mlbam_id,
            first_season
        from runners
        union all
        select
            unnest([batter, pitcher]) as mlbam_id,
            season as first_season
        from events
    )
    where mlbam_id is not null
    group by mlbam_id

)

select
    ids.mlbam_id,
    ids.first_season,
    coalesce(runners.player_name, nullif(batters.player_name, '')) as player_name
from ids
left join runners on ids.mlbam_id = runners.mlbam_id
left join batters on ids.mlbam_id = batters.mlbam_id
