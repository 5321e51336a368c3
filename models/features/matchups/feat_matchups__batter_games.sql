{{ by_season(feat_matchups__hands='to_date', int_sprint_speeds=[-1, -1]) }}

{% set pitchers = {'starter': 'is_against_starter', 'bullpen': 'not is_against_starter'} %}

with games as (

    select * from {{ ref('int_games') }}
    where has_batter_lines

),

retro_ids as (

    select * from {{ ref('int_retro_ids') }}

),

turns as (

    select
        turns.*,
        coalesce(turns.pitcher_id in (games.home_starter_id, games.away_starter_id), false)
            as is_against_starter
    from {{ ref('int_plate_appearances') }} as turns
    inner join games on turns.game_id = games.game_id

),

lines as (

    select
        game_id,
        is_home,
        player_id,
        min(lineup_slot) as lineup_slot,
        min(pa_number) as first_turn,
        {%- for who, is_his in pitchers.items() %}
            {%- for name, is_counted in matchup_counts().items() %}
                count_if({{ is_his }} and {{ is_counted }})::tinyint as {{ who }}_{{ name }},
            {%- endfor %}
        {%- endfor %}
        sum(total_bases)::tinyint as total_bases
    from turns
    group by game_id, is_home, player_id

),

balls as (

    select
        balls.game_id,
        balls.player_id,
        balls.pitcher_id in (games.home_starter_id, games.away_starter_id) as is_against_starter,
        balls.is_tracked and not balls.is_imputed as is_measured,
        -- Hard contact in the air, whether or not this one's angle was right for a home run. Both
        -- measures are scaled to what they foretell: home runs, and other hits.
        exp(-power((balls.launch_angle - 38) / 15, 2) / 2)
        / (1 + exp((105 - balls.launch_speed) / 3.5)) as power,
        if(balls.event = 'home_run' or balls.launch_angle >= 45, 0, 0.22)
        * (1 + 0.06 * least(greatest(balls.launch_speed - 88, -10), 25))
        * (1 + 0.5 * exp(-power((balls.launch_angle - 12) / 14, 2) / 2)) as sharpness
    from {{ ref('int_batted_balls') }} as balls
    inner join games on balls.game_id = games.game_id

),

contact as (

    select
        game_id,
        {%- for who, is_his in pitchers.items() %}
            {%- for measure in ['power', 'sharpness'] %}
                if(
                    bool_and(is_measured) filter ({{ is_his }}),
                    sum(round({{ measure }} * 1e4)) filter ({{ is_his }}) / 1e4,
                    null
                )::float as {{ who }}_{{ measure }},
            {%- endfor %}
        {%- endfor %}
        player_id
    from balls
    group by game_id, player_id

),

-- Event files name the starters, of whom a few never bat. In Statcast they are the first nine.
starters as (

    select
        lineups.game_id,
        lineups.is_home,
        coalesce(retro_ids.player_id, lineups.retro_id) as player_id,
        lineups.lineup_slot
    from {{ ref('stg_retrosheet__lineups') }} as lineups
    semi join games on lineups.game_id = games.game_id and games.source = 'retrosheet_events'
    left join retro_ids on lineups.retro_id = retro_ids.retro_id
    where lineups.lineup_slot is not null
    union all
    select
        lines.game_id,
        lines.is_home,
        lines.player_id,
        row_number() over (
            partition by lines.game_id, lines.is_home order by lines.first_turn
        ) as starting_slot
    from lines
    semi join games on lines.game_id = games.game_id and games.source = 'statcast'
    qualify starting_slot <= 9

),

batters as (

    select
        game_id,
        is_home,
        player_id,
        starters.lineup_slot is not null as is_starter,
        coalesce(starters.lineup_slot, lines.lineup_slot) as lineup_slot,
        {%- for who in pitchers %}
            {%- for name in matchup_counts() %}
                coalesce(lines.{{ who }}_{{ name }}, 0) as {{ who }}_{{ name }},
            {%- endfor %}
        {%- endfor %}
        coalesce(lines.total_bases, 0) as total_bases
    from lines
    full join starters using (game_id, is_home, player_id)  -- noqa: ST07

),

slots as (

    select
        game_id,
        is_home,
        lineup_slot,
        sum(starter_pa + bullpen_pa)::tinyint as slot_pa,
        sum(starter_pa)::tinyint as slot_starter_pa
    from batters
    group by game_id, is_home, lineup_slot

),

batter_games as (

    select
        batters.*,
        contact.* exclude (game_id, player_id),  -- noqa: RF02
        slots.slot_pa,
        slots.slot_starter_pa,
        games.season,
        games.game_date,
        games.game_number,
        games.park,
        games.scheduled_innings,
        if(batters.is_home, games.home_team, games.away_team) as team,
        if(batters.is_home, games.away_team, games.home_team) as opponent,
        if(batters.is_home, games.away_starter_id, games.home_starter_id) as pitcher_id,
        batters.player_id in (games.home_starter_id, games.away_starter_id) as is_starting_pitcher
    from batters
    inner join games on batters.game_id = games.game_id
    left join slots
        on
            batters.game_id = slots.game_id
            and batters.is_home = slots.is_home
            and batters.lineup_slot = slots.lineup_slot
    left join contact on batters.game_id = contact.game_id and batters.player_id = contact.player_id

)

{{ with_matchup_keys('batter_games') }}
