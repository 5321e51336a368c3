select
    term,
    coefficient,
    std_error,
    p_value,
    vif,
    case when term != 'intercept' then mean end as average,
    phr_fit
from {{ unbundle(ref('fit_phr__regression'), 'coefficients') }}
