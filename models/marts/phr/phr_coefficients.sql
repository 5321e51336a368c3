select
    term,
    coefficient,
    std_error,
    p_value,
    vif,
    case when term != 'intercept' then mean end as average,
    fit_phr__regression
from {{ unbundle(ref('fit_phr__regression'), 'coefficients') }}
