-- noqa: disable=LT02
{{ config(materialized='ephemeral', contract={'enforced': false}) }}

with plays as not materialized (

    select * from {{ ref('int_plays') }}

),

games as (

    select * from {{ ref('int_all_games') }}

),

wins as (

    select * from {{ ref('win_expectancy') }}

),

observed_runs as (

    select * from {{ ref('int_run_expectancy') }}
    qualify count(expected_runs) over (partition by season) = 24

),

-- Until a season's plays have reached every state, the chain stands in.
run_expectancy as (

    select
        season,
        outs,
        bases,
        expected_runs
    from observed_runs
    union all
    select
        chains.season,
        chains.outs,
        chains.bases,
        chains.expected_runs
    from {{ ref('hr_value_states') }} as chains
    anti join observed_runs on chains.season = observed_runs.season
    where chains.chain = 'realistic'

),

situations as (

    select
        plays.*,
        plays.inning + 9 - coalesce(games.scheduled_innings, 9) as innings_along,
        if(innings_along > 10, 10, innings_along) as inning_of_nine,
        plays.outs_before + plays.outs_on_play as outs_after,
        if(outs_after = 3, 0, plays.bases_after) as bases_left,
        plays.lead_before + plays.runs_on_play as lead_after
    from plays
    inner join games on plays.game_id = games.game_id

)

select
    situations.*,
    situations.runs_on_play
    + (if(situations.outs_after = 3, 0, runs_after.expected_runs) - runs_before.expected_runs)
        as re24,
    wins_before.win_probability as win_probability_before,
    wins_before.leverage,
    -- The last play settles the game, even one that rain cut short. A tie is half a win.
    if(situations.is_last_play, (1 + sign(situations.lead_after)) / 2, wins_after.win_probability)
    - wins_before.win_probability as wpa
from situations
{%- for moment, bases in {'before': 'bases_before', 'after': 'bases_left'}.items() %}
    left join run_expectancy as runs_{{ moment }}
        on
            situations.season = runs_{{ moment }}.season
            and situations.outs_{{ moment }} = runs_{{ moment }}.outs
            and situations.{{ bases }} = runs_{{ moment }}.bases
    left join wins as wins_{{ moment }}
        on
            situations.season = wins_{{ moment }}.season
            and situations.game_type = wins_{{ moment }}.game_type
            and situations.inning_of_nine = wins_{{ moment }}.inning
            and situations.is_bottom = wins_{{ moment }}.is_bottom
            and situations.outs_{{ moment }} = wins_{{ moment }}.outs
            and situations.{{ bases }} = wins_{{ moment }}.bases
            and if(
                abs(situations.lead_{{ moment }}) > 15,
                15 * sign(situations.lead_{{ moment }}),
                situations.lead_{{ moment }}
            ) = wins_{{ moment }}.batting_lead
{%- endfor %}
