{{ by_season() }}

{#- The baseline takes the rest of the game for a random walk, with this spread a half-inning. #}
{% set runs_per_half_inning_sd = 1.0 %}

with turns as (

    select
        turns.season,
        least(greatest(turns.win_probability_before, 1e-4), 1 - 1e-4) as predicted,
        2 * greatest(10 - turns.inning, 1) - turns.is_bottom::integer as halves_left,
        -- A team scores about half a run an inning, and the visitors' turn comes first.
        (turns.lead_before + 0.5 * turns.is_bottom::integer - turns.outs_before / 6)
        / ({{ runs_per_half_inning_sd }} * sqrt(halves_left)) as lead_in_sds,
        1 / (1 + exp(-1.7 * lead_in_sds)) as baseline,
        games.winner = turns.team as won
    from {{ ref('plate_appearances') }} as turns
    inner join {{ ref('int_games') }} as games on turns.game_id = games.game_id
    where turns.win_probability_before is not null and games.winner is not null

)

select
    season,
    ceil(10 * predicted)::integer as tenth,
    count(*)::integer as pa,
    favg(predicted) as predicted,
    avg(won::integer) as observed,
    -favg(ln(if(won, predicted, 1 - predicted))) as log_loss,
    -favg(ln(greatest(if(won, baseline, 1 - baseline), 1e-4))) as baseline_log_loss
from turns
group by season, tenth
