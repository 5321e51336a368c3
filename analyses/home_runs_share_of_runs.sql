-- What share of all runs scores on home runs? Without plays, the realistic chain says.
with leagues as (

    select
        season,
        sum(runs) as runs,
        sum(hr) as hr
    from {{ ref('team_seasons') }}
    group by season

)

select
    leagues.season,
    leagues.runs,
    leagues.hr,
    leagues.hr * coalesce(seasons.observed_runs_per_hr, seasons.realistic_chain_value)
    / leagues.runs as share_of_runs,
    seasons.observed_runs_per_hr is not null as is_observed
from leagues
inner join {{ ref('hr_value_seasons') }} as seasons on leagues.season = seasons.season
order by leagues.season
