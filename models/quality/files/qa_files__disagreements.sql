{{ by_season() }}

with games as (

    select * from {{ ref('games') }}

),

retrosheet as (

    select * from {{ ref('int_retrosheet_games') }}

),

logged_seasons as (

    select distinct season from retrosheet
    where has_log

),

statcast_lines as (

    select
        game_id,
        player_id,
        {{ batting_line() }}
    from {{ ref('int_statcast_plays') }}
    where is_plate_appearance and is_whole_game
    group by game_id, player_id

),

in_both as (

    select games.game_id
    from games
    semi join statcast_lines on games.game_id = statcast_lines.game_id
    where games.source = 'retrosheet_events'

),

event_lines as (

    select batter_games.*
    from {{ ref('batter_games') }} as batter_games
    semi join in_both on batter_games.game_id = in_both.game_id

),

batters as (

    select
        coalesce(events.game_id, statcast.game_id) as game_id,
        printf(
            'Batter %s has PA-AB-H-HR %s in Statcast and %s in the event file, which is used.',
            coalesce(events.player_id, statcast.player_id),
            {%- for side in ['statcast', 'events'] %}
                if(
                    {{ side }}.pa is null,
                    'none',
                    concat_ws('-', {{ side }}.pa, {{ side }}.ab, {{ side }}.h, {{ side }}.hr)
                ){{ ',' if loop.first }}
            {%- endfor %}
        ) as detail
    from event_lines as events
    full join statcast_lines as statcast
        on events.game_id = statcast.game_id and events.player_id = statcast.player_id
    where
        coalesce(events.game_id, statcast.game_id) in (select in_both.game_id from in_both)
        and [events.pa, events.ab, events.h, events.hr]
        is distinct from [statcast.pa, statcast.ab, statcast.h, statcast.hr]

),

teams as (

    select
        team_games.game_id,
        team_games.team,
        team_games.source,
        team_games.ab,
        team_games.hr,
        if(team_games.is_home, retrosheet.home_ab, retrosheet.away_ab) as logged_ab,
        if(team_games.is_home, retrosheet.home_hr, retrosheet.away_hr) as logged_hr
    from {{ ref('team_games') }} as team_games
    inner join retrosheet on team_games.game_id = retrosheet.game_id

),

found as (

    select
        'info' as severity,
        'sources_disagree' as issue,
        game_id,
        detail
    from batters
    union all
    select
        'info' as severity,
        'sources_disagree' as issue,
        game_id,
        printf(
            '%s has AB-HR %s-%s in the game log and %s-%s in %s, which is used.',
            team, coalesce(logged_ab::varchar, '?'), coalesce(logged_hr::varchar, '?'),
            ab::varchar, hr::varchar, source
        ) as detail
    from teams
    where ab != logged_ab or hr != logged_hr
    union all
    -- A game log lists the whole season, so this is a misdated game that may be counted twice.
    select
        'warning' as severity,
        'game_not_in_game_log' as issue,
        games.game_id,
        'Statcast has game ' || games.game_pk || ', but that season''s game log does not.'
            as detail
    from games
    anti join retrosheet on games.game_id = retrosheet.game_id
    semi join logged_seasons on games.season = logged_seasons.season

)

select
    found.*,
    games.source,
    games.season,
    1 as row_count
from found
inner join games on found.game_id = games.game_id
