-- noqa: disable=LT02
-- How a team's parks bend its batters' lines; half of its games are away. Each factor comes
-- twice: as known after the season, and as known before it, which a new park has not.
with hosts as (

    select
        season,
        home_team as team,
        mode(park order by park) as park
    from {{ ref('int_games') }}
    group by season, home_team

),

parks as (

    select
        park,
        season,
        (1 + hr_factor) / 2 as hr_factor,
        -- Runs rise with about the square of hits, and partly through home runs.
        (1 + power(run_factor, 0.45) / power(hr_factor, 0.1)) / 2 as hit_factor
    from {{ ref('int_park_factors') }}

)

select
    hosts.season,
    hosts.team,
    {%- for factor in ['hr_factor', 'hit_factor'] %}
        round(coalesce(known.{{ factor }}, 1), 6) as {{ factor }},
        round(coalesce(earlier.{{ factor }}, 1), 6)
     as earlier_{{ factor }}{{ ',' if not loop.last }}
    {%- endfor %}
from hosts
left join parks as known on hosts.park = known.park and hosts.season = known.season
asof left join parks as earlier on hosts.park = earlier.park and hosts.season > earlier.season
