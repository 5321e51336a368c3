-- Every MLBAM id in the Savant files and MLB's schedule, with the name that they give it. An
-- export's player_name is never used: it can be the batter, the pitcher or the park.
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

-- A call-up is in a line-up before he is in any export.
listed as (

    select
        season,
        unnest(list_concat([home_pitcher_id, away_pitcher_id], home_lineup_ids, away_lineup_ids))
            as mlbam_id,
        unnest(
            list_concat(
                [home_pitcher_name, away_pitcher_name], home_lineup_names, away_lineup_names
            )
        ) as player_name
    from {{ ref('stg_mlb__schedule') }}

),

announced as (

    select
        mlbam_id,
        min(season) as first_season,
        max(player_name) as player_name
    from listed
    group by mlbam_id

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
            mlbam_id,
            first_season
        from announced
        union all
        select
            -- A pinch runner may never bat.
            unnest(list_concat([batter, pitcher], runners_before)) as mlbam_id,
            season as first_season
        from events
    ) as sightings
    where mlbam_id is not null
    group by mlbam_id

)

select
    ids.mlbam_id,
    ids.first_season,
    coalesce(runners.player_name, nullif(batters.player_name, ''), announced.player_name)
        as player_name
from ids
left join runners on ids.mlbam_id = runners.mlbam_id
left join batters on ids.mlbam_id = batters.mlbam_id
left join announced on ids.mlbam_id = announced.mlbam_id
