select
    season::integer as season,
    hr::integer as hr,
    observed::integer as observed,
    negative_binomial_fitted,
    poisson_fitted
from {{ unbundle(ref('hr_forecast_league_fit'), 'count_fits') }}
order by season, hr
