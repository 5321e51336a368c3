{{ by_season(int_season_lines=[-3, 0]) }}

{% set first_scored, first_held_out = 2005, 2024 %}

with fits as (

    select
        {%- for column in [
            'season', 'player_id', 'pa_q10', 'pa_q90', 'hr_q10', 'hr_q90', 'woba_sd'
        ] %}
            fit.{{ column }},
        {%- endfor %}
        fit.as_of_date::date as as_of_date,
        {{ scored_rates('fit.', 1) }} as rates
    from {{ unbundle(ref('fit_projections__batters'), 'lines') }} as fit

),

seasons as (

    select * from {{ ref('feat_projections__seasons') }}
    where season >= {{ first_scored }}

),

lines as (

    select
        *,
        sum(pa) over (
            partition by player_id order by season range between 3 preceding and 1 preceding
        ) as earlier_pa
    from {{ ref('int_season_lines') }}
    where season >= {{ first_scored - 3 }}

),

outcomes as (

    select
        lines.season,
        make_date(lines.season, 1, 1) as as_of_date,
        lines.player_id,
        'preseason' as moment,
        lines.pa,
        lines.hr,
        {{ scored_rates('lines.', 'lines.pa') }} as actual,
        null as so_far
    from lines
    inner join seasons on lines.season = seasons.season
    where seasons.is_recorded and lines.pa >= 100 and lines.earlier_pa >= 200

    union all

    select
        season,
        as_of_date,
        player_id,
        lower(strftime(as_of_date, '%B_%-d')) as moment,
        actual_pa,
        actual_hr,
        {{ scored_rates('actual_', 'actual_pa') }} as actual,
        {{ scored_rates('', 'pa') }} as so_far
    from {{ ref('feat_projections__to_date') }}
    where moment in ('may_1', 'july_1', 'september_1') and pa >= 50 and actual_pa >= 50

),

batters as (

    select
        outcomes.*,
        outcomes.moment || case
            when seasons.is_simulated then '_simulated'
            when outcomes.season >= {{ first_held_out }} then '_backtest'
            else '_development'
        end as sample,
        ours.rates as longball,
        preseason.rates as preseason,
        {{ scored_rates('marcel.', 1, '_rate') }} as marcel,
        (outcomes.pa between ours.pa_q10 and ours.pa_q90)::integer as pa_coverage_80,
        (outcomes.hr between ours.hr_q10 and ours.hr_q90)::integer as hr_coverage_80,
        (abs(outcomes.actual['woba'] - longball['woba']) <= {{ z_80() }} * ours.woba_sd)::integer
            as woba_coverage_80
    from outcomes
    inner join seasons on outcomes.season = seasons.season
    inner join fits as ours
        on outcomes.as_of_date = ours.as_of_date and outcomes.player_id = ours.player_id
    inner join fits as preseason
        on ours.season = preseason.season and ours.player_id = preseason.player_id
    inner join {{ ref('int_marcel') }} as marcel
        on outcomes.season = marcel.season and outcomes.player_id = marcel.player_id
    where dayofyear(preseason.as_of_date) = 1

),

predictions as (

    select
        *,
        unnest(if(
            moment = 'preseason',
            ['longball', 'marcel', 'league_average'],
            ['longball', 'marcel', 'preseason', 'season_to_date']
        )) as model,
        unnest(if(
            moment = 'preseason',
            [longball, marcel, { 'woba': 0, 'hr': 0, 'so': 0, 'bb': 0 }],
            [longball, marcel, preseason, so_far]
        )) as predicted
    from batters

),

misses as (

    select
        sample,
        season,
        model,
        pa,
        unnest(['woba_rmse', 'hr_rmse', 'so_rmse', 'bb_rmse']) as metric,
        unnest([
            {%- for name in ['woba', 'hr', 'so', 'bb'] %}
                predicted['{{ name }}'] - actual['{{ name }}']{{ ',' if not loop.last }}
            {%- endfor %}
        ]) as miss
    from predictions

),

-- A season's mean miss is taken out, since nobody foresees the league's level.
terms as (

    select
        sample,
        season,
        model,
        metric,
        pa as weight,
        power(miss - sum(pa * miss) over alike / sum(pa) over alike, 2) as term
    from misses
    window alike as (partition by sample, season, model, metric)

    union all

    select
        sample,
        season,
        'longball' as model,
        unnest(['pa_coverage_80', 'hr_coverage_80', 'woba_coverage_80']) as metric,
        1 as weight,
        unnest([pa_coverage_80, hr_coverage_80, woba_coverage_80]) as term
    from batters

)

select
    season,
    model,
    sample,
    metric,
    count(*)::integer as batters,
    sum(weight)::integer as total_weight,
    fsum(weight * term) as total,
    fsum(power(weight * term, 2)) as squares
from terms
group by season, model, sample, metric
