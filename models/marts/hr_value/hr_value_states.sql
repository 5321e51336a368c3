select
    season::integer as season,
    chain,
    state::integer as state,
    outs::integer as outs,
    bases::integer as bases,
    probability,
    {{ rate('1', 'probability') }} as wait,
    expected_runs
from {{ unbundle(ref('fit_hr_value__chains'), 'states') }}
