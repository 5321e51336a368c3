with exported as (

    select * replace (coalesce(event, 'no_play') as event)
    from {{ source('savant', 'savant_plate_appearances') }}
    where game_type = 'regular' and events is not null
    qualify not bool_or(event is not distinct from 'unknown') over (partition by document, game_pk)

),

files as (

    select * from {{ source('files', 'files') }}

),

listed as (

    select distinct
        file_id,
        document
    from exported

),

-- Rank 1 is the newest export, whose rows win where exports overlap.
documents as (

    select
        listed.document,
        row_number() over (order by {{ newest_file_first() }}, listed.document desc) as recency
    from listed
    inner join files on listed.file_id = files.file_id

)

select
    exported.document,
    exported.game_pk,
    exported.at_bat_number,
    exported.season,
    exported.game_date,
    exported.batter,
    exported.pitcher,
    exported.stand,
    exported.p_throws,
    exported.home_team,
    exported.away_team,
    exported.event,
    exported.bb_type,
    exported.des,
    exported.launch_speed,
    exported.launch_angle,
    exported.launch_speed_angle,
    exported.hc_x,
    exported.hc_y,
    exported.estimated_ba,
    exported.estimated_slg,
    exported.estimated_woba,
    exported.pitches,
    exported.swings,
    exported.whiffs,
    exported.zone_pitches,
    exported.zone_swings,
    exported.zone_whiffs,
    exported.inning,
    exported.bat_score,
    exported.post_bat_score,
    exported.hit_distance_sc as hit_distance,
    exported.outs_when_up as outs_before,
    exported.bases as bases_before,
    exported.inning_topbot = 'Bot' as is_bottom,
    documents.recency
from exported
inner join documents on exported.document = documents.document
where {{ through_as_of('exported.game_date') }}
