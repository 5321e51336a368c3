-- One row for each turn at bat in `pitches`, whose rowid is the order of the file.
with ordered as (

    select
        rowid as row_id,
        game_pk,
        at_bat_number,
        event,
        events,
        pitch_result,
        zone,
        pitch_number,
        coalesce(pitch_number, balls + strikes, 0) as place
    from pitches
    where game_pk not in (select unreadable.game_pk from unreadable)

),

ends as (

    select
        game_pk,
        at_bat_number,
        -- Of two copies of a pitch, the later in the file is the revision.
        arg_min(row_id, (place, -row_id)) as first_row,
        arg_max(row_id, (event is not null, place, events is not null, row_id)) as last_row,
        count(event) as outcomes,
        bool_or(event = 'unknown') as has_unknown_event
    from ordered
    group by game_pk, at_bat_number

),

thrown as (

    select
        game_pk,
        at_bat_number,
        pitch_number,
        pitch_result,
        pitch_result != 'not_thrown' as is_pitch,
        pitch_result in ('contact', 'whiff') as is_swing,
        pitch_result = 'whiff' as is_whiff,
        if(is_pitch, zone <= 9, null) as is_in_zone
    from ordered
    qualify row_id = max(row_id) over (partition by game_pk, at_bat_number, pitch_number)

),

counts as (

    select
        game_pk,
        at_bat_number,
        count(*) = max(pitch_number) as has_every_pitch,
        count(*) = count(pitch_result) as has_results,
        count(is_in_zone) > 0 or not bool_or(is_pitch) as has_zones,
        count(*) filter (is_pitch) as pitches,
        count(*) filter (is_swing) as swings,
        count(*) filter (is_whiff) as whiffs,
        count(*) filter (is_in_zone) as zone_pitches,
        count(*) filter (is_in_zone and is_swing) as zone_swings,
        count(*) filter (is_in_zone and is_whiff) as zone_whiffs,
        count(*) filter (not is_in_zone) as outside_pitches,
        count(*) filter (not is_in_zone and is_swing) as chases
    from thrown
    group by game_pk, at_bat_number

),

-- Judged over the file, as a search for last pitches still holds every one-pitch turn whole.
-- Even a full export skips a number now and then: some feeds have no row for a clock violation.
search as (

    select avg(coalesce(counts.has_every_pitch, false)::integer) >= 0.9 as is_every_pitch
    from counts
    inner join ends using (game_pk, at_bat_number)
    where ends.outcomes > 0

)

select
    last_pitch.* exclude (game_date, event),
    days.game_date,
    year(days.game_date) as season,
    if(ends.has_unknown_event, 'unknown', last_pitch.event) as event,
    first_pitch.pitch_number as first_pitch_number,
    first_pitch.batter as first_batter,
    first_pitch.pitcher as first_pitcher,
    first_pitch.outs_when_up as first_outs,
    first_pitch.bases as first_bases,
    first_pitch.on_1b as first_on_1b,
    first_pitch.on_2b as first_on_2b,
    first_pitch.on_3b as first_on_3b,
    first_pitch.bat_score as first_bat_score,
    first_pitch.fld_score as first_fld_score,
    search.is_every_pitch and counts.has_results as is_counted,
    if(is_counted, counts.pitches, null) as pitches,
    if(is_counted, counts.swings, null) as swings,
    if(is_counted, counts.whiffs, null) as whiffs,
    if(is_counted and counts.has_zones, counts.zone_pitches, null) as zone_pitches,
    if(is_counted and counts.has_zones, counts.zone_swings, null) as zone_swings,
    if(is_counted and counts.has_zones, counts.zone_whiffs, null) as zone_whiffs,
    if(is_counted and counts.has_zones, counts.outside_pitches, null) as outside_pitches,
    if(is_counted and counts.has_zones, counts.chases, null) as chases,
    greatest(ends.outcomes - 1, 0) as repeats
from ends
inner join counts using (game_pk, at_bat_number)
inner join pitches as first_pitch on ends.first_row = first_pitch.rowid
inner join pitches as last_pitch on ends.last_row = last_pitch.rowid
inner join days on last_pitch.game_date = days.spelling
cross join search
order by ends.game_pk, ends.at_bat_number
