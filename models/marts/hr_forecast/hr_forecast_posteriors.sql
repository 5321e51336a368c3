select
    season::integer as season,
    as_of_date::date as as_of_date,
    mu,
    size,
    mu_variance,
    size_variance,
    covariance,
    negative_binomial_aic,
    poisson_aic
from {{ unbundle(ref('fit_hr_forecast__league'), 'posteriors') }}
order by as_of_date
