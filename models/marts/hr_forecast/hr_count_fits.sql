select
    season::integer as season,
    hr::integer as hr,
    observed::integer as observed,
    negative_binomial_fitted,
    poisson_fitted
from {{ unbundle(ref('fit_hr_forecast__league'), 'count_fits') }}
order by season, hr
