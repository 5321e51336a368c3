{{ by_season() }}

{% set forecasts = [
    ('hit', 'longball', 'p_hit'), ('hit', 'constant', 'constant_h'), ('hit', 'own_rates', 'own_h'),
    ('hit', 'presavg', 'presavg'), ('hit', 'presavg_recalibrated', 'recalibrated'),
    ('hr', 'longball', 'p_hr'), ('hr', 'constant', 'constant_hr'), ('hr', 'own_rates', 'own_hr'),
] %}
{# By count: a newcomer's rate per plate appearance, and how many turns a prior is worth. #}
{% set priors = {'h': (0.21, 600), 'hr': (0.025, 300)} %}

with samples as (

    {{ matchup_samples() }}

),

earlier as (

    select
        player_id,
        game_id,
        lag(game_hit_probability) over (partition by season, player_id order by game_seq) as presavg
    from {{ ref('fit_presavg__games') }}
    where season in (select samples.season from samples)

),

starts as (

    select
        matchups.player_id,
        matchups.game_id,
        matchups.season,
        matchups.game_date,
        matchups.p_hit,
        matchups.p_hr,
        {%- for count, (newcomer, turns) in priors.items() %}
            1 - power(1 - (
                coalesce(sum(matchups.{{ count }}) over earlier_days, 0)
                + {{ turns }} * coalesce(marcel.{{ count }}_rate, {{ newcomer }})
            ) / (coalesce(sum(matchups.pa) over earlier_days, 0) + {{ turns }}), 4)
                as own_{{ count }},
        {%- endfor %}
        sign(matchups.h) as got_hit,
        sign(matchups.hr) as got_hr
    from {{ ref('batter_matchups') }} as matchups
    left join {{ ref('int_marcel') }} as marcel
        on matchups.player_id = marcel.player_id and matchups.season = marcel.season
    where matchups.is_played and matchups.season in (select samples.season from samples)
    window earlier_days as (
        partition by matchups.season, matchups.player_id order by matchups.game_date
        range between unbounded preceding and interval 1 day preceding
    )

),

-- From a batter's second game of the season, since one baseline needs a first.
scored as (

    select
        starts.*,
        earlier.presavg
    from starts
    inner join earlier on starts.player_id = earlier.player_id and starts.game_id = earlier.game_id
    where earlier.presavg is not null

),

-- These two baselines are fitted to the season that they are scored on.
seasons as (

    select
        season,
        avg(got_hit) as constant_h,
        avg(got_hr) as constant_hr,
        round(regr_intercept(got_hit, presavg), 6) as intercept,
        round(regr_slope(got_hit, presavg), 6) as slope
    from scored
    group by season

),

forecasts as (

    select
        scored.*,
        seasons.constant_h,
        seasons.constant_hr,
        seasons.intercept + seasons.slope * scored.presavg as recalibrated
    from scored
    inner join seasons on scored.season = seasons.season

),

days as (

    select
        season,
        game_date,
        count(*) as games,
        [
            {%- for outcome, model, column in forecasts %}
                {%- set loss = '-ln(greatest(1 - abs(got_%s - %s), 0.001))' % (outcome, column) %}
                struct_pack(
                    outcome := '{{ outcome }}',
                    model := '{{ model }}',
                    loss := sum(({{ loss }})::decimal(12, 9))::double,
                    squared_loss := sum(power({{ loss }}, 2)::decimal(12, 9))::double,
                    picks := {% if model in ('constant', 'presavg_recalibrated') -%}
                        null
                    {%- else -%}
                        max_by(got_{{ outcome }}, ({{ column }}, player_id, game_id), 10)
                    {%- endif %}
                ){{ ',' if not loop.last }}
            {%- endfor %}
        ] as scores
    from forecasts
    group by season, game_date

)

select
    season,
    game_date,
    games,
    unnest(scores, max_depth := 2)  -- noqa: AL03
from days
