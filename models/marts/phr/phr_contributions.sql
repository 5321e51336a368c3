with contributions as (

    select * from {{ unbundle(ref('fit_phr__regression'), 'contributions') }}

),

batters as (

    select * from {{ ref('phr_batter_seasons') }}

)

select
    batters.player_id,
    batters.player_name,
    batters.team,
    batters.season,
    contributions.term::varchar as term,
    contributions.value,
    contributions.average,
    contributions.home_runs
from contributions
inner join batters
    on contributions.player_id = batters.player_id and contributions.season = batters.season
