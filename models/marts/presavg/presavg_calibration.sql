-- Counting the games at each chance, to four places, spares a sort of every batter-game.
with chances as (

    select
        sample,
        (hit_probability * 10000)::integer as chance,
        count(*) as games,
        sum(next_ab) as at_bats,
        sum(next_h) as hits,
        sum(hit_probability * next_ab) as expected_hits
    from {{ ref('mart_presavg__backtest') }}
    group by sample, chance

),

deciles as (

    select
        *,
        1 + 10 * (sum(games) over (partition by sample order by chance) - games)
        // sum(games) over (partition by sample) as decile
    from chances

)

select
    sample,
    decile::integer as decile,
    sum(at_bats)::integer as at_bats,
    round({{ rate('sum(expected_hits)', 'sum(at_bats)') }}, 9) as predicted,
    {{ rate('sum(hits)', 'sum(at_bats)') }} as observed
from deciles
group by sample, decile
having sum(at_bats) > 0
