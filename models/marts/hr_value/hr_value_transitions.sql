select
    season::integer as season,
    chain,
    from_state::integer as from_state,
    to_state::integer as to_state,
    probability
from {{ unbundle(ref('fit_hr_value__chains'), 'transitions') }}
