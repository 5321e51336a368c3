{{ by_season() }}

with games as (

    select * from {{ ref('int_games') }}
    where has_batter_lines

),

ids as (

    select * from {{ ref('int_retro_ids') }}

),

batters_faced as (

    select
        pitcher_id as player_id,
        game_id,
        opponent as team,
        {{ batting_line() }},
        bool_and(is_ibb_known) as is_ibb_known
    from {{ ref('int_plate_appearances') }}
    group by pitcher_id, game_id, opponent

),

-- A walk can be charged to the pitcher who began it. An out is always the one's on the mound.
on_the_mound as (

    select
        mound_pitcher_id as player_id,
        game_id,
        opponent as team,
        {{ total('outs_on_play') }} as outs
    from {{ ref('int_plays') }}
    group by mound_pitcher_id, game_id, opponent

),

scoring_plays as (

    select * from {{ ref('int_retrosheet_plays') }}
    where runs_on_play > 0

),

-- A run is charged to the pitcher who put the runner on.
charged_runs as (

    select
        charged_pitcher_id as player_id,
        game_id
    from scoring_plays
    where batter_destination = 4
    {%- for base in [1, 2, 3] %}
        union all
        select
            coalesce(ids.player_id, scoring_plays.runner_{{ base }}_pitcher_retro_id) as player_id,
            scoring_plays.game_id
        from scoring_plays
        left join ids on scoring_plays.runner_{{ base }}_pitcher_retro_id = ids.retro_id
        where scoring_plays.runner_{{ base }}_destination = 4
    {%- endfor %}

),

runs as (

    select
        player_id,
        game_id,
        count(*) as r
    from charged_runs
    group by player_id, game_id

),

earned as (

    select
        coalesce(ids.player_id, scored.retro_id) as player_id,
        scored.game_id,
        sum(scored.earned_runs) as er
    from {{ ref('stg_retrosheet__earned_runs') }} as scored
    left join ids on scored.retro_id = ids.retro_id
    group by all

),

lines as (

    select *  -- noqa: RF02
    from batters_faced
    full join on_the_mound using (player_id, game_id, team)  -- noqa: ST07

)

select
    lines.player_id,
    lines.game_id,
    lines.team,
    if(lines.team = games.home_team, games.away_team, games.home_team) as opponent,
    games.season,
    games.game_date,
    games.game_order,
    lines.player_id = if(lines.team = games.home_team, games.home_starter_id, games.away_starter_id)
        as is_starter,
    coalesce(lines.pa, 0) as bf,
    {%- for column in ['h', 'hr', 'bb', 'hbp', 'so'] %}
        coalesce(lines.{{ column }}, 0) as {{ column }},
    {%- endfor %}
    if(lines.pa is null, 0, if(lines.is_ibb_known, lines.ibb, null)) as ibb,
    if(games.source = 'retrosheet_events', coalesce(lines.outs, 0), lines.outs) as outs,
    if(games.source = 'retrosheet_events', coalesce(runs.r, 0), null)::integer as r,
    -- Only the official scorer can say which runs were earned.
    if(games.source = 'retrosheet_events', coalesce(earned.er, if(runs.r is null, 0, null)), null)
    ::integer as er,
    {%- for column, role in {'w': 'winning', 'l': 'losing', 'sv': 'saving'}.items() %}
        if(
            games.source = 'retrosheet_events',
            (lines.player_id is not distinct from games.{{ role }}_pitcher_id)::integer,
            null
        ) as {{ column }},
    {%- endfor %}
    games.source
from lines
inner join games on lines.game_id = games.game_id
left join runs on lines.player_id = runs.player_id and lines.game_id = runs.game_id
left join earned on lines.player_id = earned.player_id and lines.game_id = earned.game_id
where lines.player_id is not null
