{{ by_season() }}

-- By team too: a player traded during a suspended game can bat for both sides.
with games as (

    select * from {{ ref('int_all_games') }}

),

at_the_plate as (

    select
        player_id,
        game_id,
        team,
        {{ batting_line() }},
        {{ total('rbi') }} as rbi,
        sum(rbi)::integer as rbi_at_least,
        min(lineup_slot) as lineup_slot,
        bool_and(is_ibb_known) as is_ibb_known
    from {{ ref('int_plate_appearances') }}
    group by player_id, game_id, team

),

runners as (

    select
        game_id,
        team,
        unnest([player_id, runner_1_id, runner_2_id, runner_3_id]) as player_id,
        unnest([
            batter_destination, runner_1_destination, runner_2_destination, runner_3_destination
        ]) as destination,
        unnest([false, runner_1_sb, runner_2_sb, runner_3_sb]) as has_stolen,
        unnest([false, runner_1_cs, runner_2_cs, runner_3_cs]) as was_caught
    from {{ ref('int_plays') }}
    where
        runs_on_play > 0
        or runner_1_sb or runner_2_sb or runner_3_sb
        or runner_1_cs or runner_2_cs or runner_3_cs

),

on_the_bases as (

    select
        player_id,
        game_id,
        team,
        count(*) filter (destination = 4) as r,
        count(*) filter (has_stolen) as sb,
        count(*) filter (was_caught) as cs
    from runners
    where player_id is not null and (destination = 4 or has_stolen or was_caught)
    group by player_id, game_id, team

),

named_runs as (

    select
        game_id,
        team,
        sum(r) as r
    from on_the_bases
    group by game_id, team

),

-- A pinch runner has a line without a plate appearance.
lines as (

    select *  -- noqa: RF02
    from at_the_plate
    full join on_the_bases using (player_id, game_id, team)  -- noqa: ST07

)

select
    lines.player_id,
    lines.game_id,
    lines.team,
    games.game_type,
    games.season,
    games.game_order,
    games.has_batter_lines as is_whole_game,
    lines.lineup_slot,
    {%- for column in batting_counts(with_runners=false) + ['ci'] if column != 'ibb' %}
        coalesce(lines.{{ column }}, 0) as {{ column }},
    {%- endfor %}
    if(lines.pa is null, 0, if(lines.is_ibb_known, lines.ibb, null)) as ibb,
    if(lines.pa is null, 0, lines.rbi) as rbi,
    lines.rbi_at_least,
    -- A batter is known not to have scored only when all of his team's runs have a name.
    case
        when
            games.has_batter_lines and coalesce(named_runs.r, 0)
            = if(lines.team = games.home_team, games.home_score, games.away_score)
            then coalesce(lines.r, 0)
    end::integer as r,
    -- Statcast does not tell a steal from a wild pitch.
    if(games.source = 'retrosheet_events', coalesce(lines.sb, 0), null)::integer as sb,
    if(games.source = 'retrosheet_events', coalesce(lines.cs, 0), null)::integer as cs
from lines
inner join games on lines.game_id = games.game_id
left join named_runs on lines.game_id = named_runs.game_id and lines.team = named_runs.team
