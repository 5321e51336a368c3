with modelled as (

    select
        season,
        bases,
        sum(probability) filter (where chain = 'article_bases') as article_share,
        sum(probability) filter (where chain = 'exact') as exact_share,
        sum(probability) filter (where chain = 'realistic') as realistic_share
    from {{ ref('hr_value_states') }}
    where bases is not null
    group by season, bases

),

observed as (

    select
        season,
        bases,
        sum(share) as observed_share
    from {{ ref('base_state_frequencies') }}
    group by season, bases

),

home_runs as (

    select
        season,
        bases,
        sum(plays) as hr,
        sum(plays * re24) / sum(plays) as re24_value
    from {{ ref('int_transition_values') }}
    where event = 'home_run'
    group by season, bases

),

base_states as (

    select * from {{ ref('base_states') }}

)

select
    modelled.*,
    base_states.label as bases_label,
    observed.observed_share,
    case when observed.season is not null then coalesce(home_runs.hr, 0) end::integer
        as observed_hr,
    home_runs.re24_value
from modelled
inner join base_states on modelled.bases = base_states.bases
left join observed on modelled.season = observed.season and modelled.bases = observed.bases
left join home_runs on modelled.season = home_runs.season and modelled.bases = home_runs.bases
