{{ by_season() }}

-- Every candidate input of pHR, by batter and season.
with batters as (

    select * from {{ ref('int_statcast_batter_seasons') }}

),

imputed as (

    select * from {{ ref('int_batted_balls') }}
    where is_imputed

),

turns as (

    select
        turn.*,
        imputed.game_pk is not null as is_imputed
    from {{ ref('int_statcast_plays') }} as turn
    left join imputed
        on turn.game_pk = imputed.game_pk and turn.at_bat_number = imputed.at_bat_number
    where turn.is_plate_appearance and turn.is_whole_batter_game and turn.game_type = 'regular'

),

biographies as (

    select * from {{ ref('int_batter_seasons') }}

),

-- A season that was cut short, such as 2020, has fewer games to come.
season_lengths as (

    select
        season,
        round(avg(g)) as games
    from {{ ref('stg_lahman__games_played') }}
    group by season

),

team_games as (

    select
        season,
        team,
        count(distinct game_pk) as games,
        bool_or(is_whole_game) as has_whole_games
    from turns
    group by season, team

),

-- Barrels carry less far in spring. Over a whole season that evens out.
calendar as (

    select
        turns.season,
        max(turns.game_date) - min(turns.game_date) as days,
        if(days >= 170 and abs(avg(weeks.factor) - 1) < 0.02, 1, avg(weeks.factor)) as time_of_year
    from turns
    inner join {{ ref('phr_calendar') }} as weeks on week(turns.game_date) = weeks.week
    group by turns.season

),

contact as (

    select
        player_id,
        season,
        count(*) filter (is_barrel and is_imputed) as imputed_barrels,
        avg(launch_speed) filter (not is_imputed) as exit_velocity,
        avg(launch_speed) filter (not is_imputed and bb_type in ('fly_ball', 'line_drive'))
            as exit_velocity_fb_ld,
        avg((launch_speed >= 95)::integer) filter (not is_imputed) as hard_hit_rate,
        avg(launch_angle) filter (not is_imputed) as launch_angle,
        avg((bb_type = 'fly_ball')::integer) as fb_rate,
        avg((bb_type = 'ground_ball')::integer) as gb_rate,
        avg((bb_type = 'popup')::integer) filter (bb_type in ('fly_ball', 'popup')) as iffb_rate,
        avg(is_pulled::integer) as pull_rate,
        avg((abs(spray_angle) <= {{ pull_angle() }})::integer) filter (is_pulled is not null)
            as centre_rate,
        avg((total_bases > 0)::integer) filter (event not in ('home_run', 'sacrifice_bunt'))
            as babip,
        -- Balls without an estimate are taken to be like the rest.
        {%- for stat in ['ba', 'slg', 'woba'] %}
            avg(estimated_{{ stat }}) filter (not is_imputed) as {{ stat }}_on_contact,
        {%- endfor %}
        count(*) filter (is_at_bat) as at_bats_in_play
    from turns
    where is_in_play
    group by player_id, season

),

discipline as (

    select
        player_id,
        season,
        count(*) filter (event in ('walk', 'hit_by_pitch')) as free_passes,
        count(*) filter (event = 'sacrifice_fly') as sf,
        {{ rate('sum(swings)', 'sum(pitches)') }} as swing_rate,
        {{ rate('sum(zone_swings)', 'sum(zone_pitches)') }} as z_swing_rate,
        {{ rate('sum(swings - zone_swings)', 'sum(pitches - zone_pitches)') }} as o_swing_rate,
        1 - {{ rate('sum(whiffs)', 'sum(swings)') }} as contact_rate,
        1 - {{ rate('sum(zone_whiffs)', 'sum(zone_swings)') }} as z_contact_rate,
        1 - {{ rate('sum(whiffs - zone_whiffs)', 'sum(swings - zone_swings)') }} as o_contact_rate,
        {{ rate('sum(whiffs)', 'sum(pitches)') }} as swinging_strike_rate
    from turns
    group by player_id, season

)

select
    batters.player_id,
    batters.season,
    batters.team,
    batters.pa,
    batters.bbe,
    batters.hr,
    -- PA's coefficient is for whole seasons, so the games to come are filled in at the typical
    -- 450 PA a season. Clubs that end a game or two short have played a whole one.
    -- One batter's export does not show his club's games, but they come at about 7 in 8 days.
    greatest(
        batters.games, team_games.games, if(team_games.has_whole_games, 0, calendar.days * 7 / 8)
    ) as games_loaded,
    coalesce(season_lengths.games, 162) - games_loaded as games_to_come,
    batters.pa + if(games_to_come <= 2, 0, 450 * games_to_come / 162) as projected_pa,
    calendar.time_of_year,
    batters.barrels - coalesce(contact.imputed_barrels, 0) as measured_barrels,
    {{ rate('measured_barrels', 'batters.pa') }} as brls_per_pa,
    {{ rate('measured_barrels', 'batters.bbe') }} as brls_per_bbe,
    batters.pulled_fb_ld_rate,
    batters.ld_rate,
    batters.k_rate,
    batters.bb_rate,
    contact.exit_velocity,
    contact.exit_velocity_fb_ld,
    contact.hard_hit_rate,
    contact.launch_angle,
    contact.fb_rate,
    contact.gb_rate,
    {{ rate('contact.gb_rate', 'contact.fb_rate') }} as gb_per_fb,
    contact.iffb_rate,
    contact.pull_rate,
    contact.centre_rate,
    1 - contact.pull_rate - contact.centre_rate as opposite_rate,
    contact.babip,
    biographies.sprint_speed,
    biographies.age,
    {{ rate('contact.ba_on_contact * contact.at_bats_in_play', 'batters.ab') }} as xba,
    {{ rate('contact.slg_on_contact * contact.at_bats_in_play', 'batters.ab') }} as xslg,
    -- A walk or hit batsman weighs about 0.7 in every season's wOBA.
    {{ rate(
        'contact.woba_on_contact * (contact.at_bats_in_play + discipline.sf)
            + 0.7 * discipline.free_passes',
        'batters.ab + discipline.sf + discipline.free_passes'
    ) }} as xwoba,
    discipline.swing_rate,
    discipline.o_swing_rate,
    discipline.z_swing_rate,
    discipline.contact_rate,
    discipline.o_contact_rate,
    discipline.z_contact_rate,
    discipline.swinging_strike_rate
from batters
inner join discipline
    on batters.player_id = discipline.player_id and batters.season = discipline.season
inner join calendar on batters.season = calendar.season
left join contact on batters.player_id = contact.player_id and batters.season = contact.season
left join season_lengths on batters.season = season_lengths.season
left join team_games on batters.season = team_games.season and batters.team = team_games.team
left join biographies
    on batters.player_id = biographies.player_id and batters.season = biographies.season
