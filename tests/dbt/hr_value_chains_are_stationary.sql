-- Every published row of a matrix sums to 1, and one step leaves the published probabilities as
-- they were. The realistic chain also steps on steals, so its plate appearances are not checked.
with transitions as (

    select * from {{ ref('hr_value_transitions') }}

),

states as (

    select * from {{ ref('hr_value_states') }}

)

select
    season,
    chain,
    from_state as state
from transitions
group by season, chain, from_state
having abs(sum(probability) - 1) > 1e-9
union all
select
    finish.season,
    finish.chain,
    finish.state
from transitions
inner join states as origin
    on
        transitions.season = origin.season
        and transitions.chain = origin.chain
        and transitions.from_state = origin.state
inner join states as finish
    on
        transitions.season = finish.season
        and transitions.chain = finish.chain
        and transitions.to_state = finish.state
where transitions.chain != 'realistic'
group by finish.season, finish.chain, finish.state, finish.probability
having abs(sum(origin.probability * transitions.probability) - finish.probability) > 1e-9
