-- Does recent form say more about the next game than it would if games came in random order?
with seasons as (

    select
        played.log_loss_saved - shuffled.log_loss_saved as log_loss_saved,
        played.carry_over - shuffled.carry_over as carry_over
    from {{ ref('presavg_form_effect') }} as played
    inner join {{ ref('presavg_form_effect') }} as shuffled on played.season = shuffled.season
    where
        played.game_order = 'real'
        and shuffled.game_order = 'shuffled'
        and played.season not between 1999 and 2010  -- The filters were fitted to these.

)

select
    count(*) as seasons,
    avg(log_loss_saved) as log_loss_saved_beyond_shuffles,
    stddev(log_loss_saved) / sqrt(count(*)) as log_loss_saved_standard_error,
    avg(carry_over) as carry_over_beyond_shuffles,
    stddev(carry_over) / sqrt(count(*)) as carry_over_standard_error
from seasons
