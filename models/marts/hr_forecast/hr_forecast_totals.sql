with league as (

    select * from {{ ref('hr_forecasts') }}
    where model = 'longball'

),

{% for subject in ['team', 'batter'] -%}
    {{ subject }}s as (

        select
            as_of_date,
            sum(final_mean - hr_to_date order by final_mean) as remaining
        from {{ ref(subject ~ '_hr_forecasts') }}
        group by as_of_date

    ){{ ',' if not loop.last }}
{% endfor %}

select
    league.season,
    league.as_of_date,
    league.remaining_mean as league_remaining,
    teams.remaining as teams_remaining,
    batters.remaining as batters_remaining,
    league.remaining_mean - batters.remaining as yet_to_appear_remaining
from league
inner join teams on league.as_of_date = teams.as_of_date
left join batters on league.as_of_date = batters.as_of_date
order by league.as_of_date
