select
    term,
    coefficient,
    std_error,
    p_value,
    vif,
    case when term != 'intercept' then mean end as average,
    phr_fit
from {{ unbundle(ref('phr_fit'), 'coefficients') }}
