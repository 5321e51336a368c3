with deciles as (

    select
        *,
        ntile(10) over (
            partition by sample order by hit_probability, batter_season_key, game_seq
        ) as decile
    from {{ ref('mart_presavg__backtest') }}

)

select
    sample,
    decile::integer as decile,
    sum(next_ab)::integer as at_bats,
    -- Exact sums, so that two builds agree to the last digit.
    {{ rate('sum((hit_probability * next_ab)::decimal(18, 12))', 'sum(next_ab)') }} as predicted,
    {{ rate('sum(next_h)', 'sum(next_ab)') }} as observed
from deciles
group by sample, decile
having sum(next_ab) > 0
