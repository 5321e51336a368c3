with samples as (

    {{ matchup_samples() }}

),

-- Chances are counted to four decimals, so that few rows need sorting.
chances as (

    {% for outcome, count in {'hit': 'h', 'hr': 'hr'}.items() -%}
        select
            samples.sample,
            '{{ outcome }}' as outcome,
            round(matchups.p_{{ outcome }}, 4)::decimal(5, 4) as chance,
            count(*) as games,
            count_if(matchups.{{ count }} > 0) as successes
        from {{ ref('batter_matchups') }} as matchups
        inner join samples on matchups.season = samples.season
        where matchups.is_played
        group by all
        {{ 'union all' if not loop.last }}
    {% endfor %}

),

deciles as (

    select
        *,
        sum(games) over (by_sample order by chance) - games / 2 as place,
        ceil(10 * place / sum(games) over by_sample)::integer as decile
    from chances
    window by_sample as (partition by sample, outcome)

)

select
    sample,
    outcome,
    decile,
    sum(games)::integer as games,
    {{ rate('sum(chance * games)', 'sum(games)') }} as predicted,
    {{ rate('sum(successes)', 'sum(games)') }} as observed
from deciles
group by sample, outcome, decile
