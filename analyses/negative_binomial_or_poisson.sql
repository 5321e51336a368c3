-- Does the negative binomial fit 2016's home runs per team-game better than the Poisson?
select
    hr,
    observed,
    negative_binomial_fitted,
    poisson_fitted
from {{ ref('hr_count_fits') }}
where season = 2016
order by hr
