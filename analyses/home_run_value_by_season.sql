-- What is a home run worth these days, and what was it worth before?
select
    season,
    article_chain_value,
    exact_chain_value,
    realistic_chain_value,
    observed_runs_per_hr,
    re24_value
from {{ ref('hr_value_seasons') }}
order by season desc
