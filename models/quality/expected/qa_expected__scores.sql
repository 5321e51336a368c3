{{ by_season(fit_expected__balls=[-1, 0], feat_expected__balls=[-1, 0]) }}

with balls as (

    select
        chances.*,
        features.player_id,
        features.bb_type,
        features.total_bases
    from {{ ref('fit_expected__balls') }} as chances
    inner join {{ ref('feat_expected__balls') }} as features
        on chances.game_pk = features.game_pk and chances.at_bat_number = features.at_bat_number
    where features.is_training

),

-- The baseline: the outcome's share of the season's other balls of the same type.
outcomes_by_type as (

    select
        season,
        count(*) as ball_count,
        (ball_count - 0.5) / (sum(count(*)) over (partition by season, bb_type) + 1.5) as chance
    from balls
    group by season, bb_type, total_bases

),

chances_of_what_happened as (

    {%- for model, p in [('longball', 'p'), ('reference', 'reference_p')] %}
        select
            '{{ model }}' as model,
            season,
            1 as ball_count,
            [{{ p }}_out, {{ p }}_single, {{ p }}_double, {{ p }}_triple, {{ p }}_home_run][
                total_bases + 1
            ] as chance
        from balls
        union all by name
    {%- endfor %}
    select
        'batted_ball_type' as model,
        *
    from outcomes_by_type

),

ball_scores as (

    select
        model,
        'balls of ' || season as sample,
        'log_loss' as metric,
        season as first_season,
        season as last_season,
        sum(ball_count) as sample_size,
        weighted_avg(-ln(chance), ball_count) as value,
        sqrt(greatest(weighted_avg(ln(chance) ** 2, ball_count) - value ** 2, 0) / sample_size)
            as standard_error
    from chances_of_what_happened
    group by model, season

),

batters as (

    select
        player_id,
        season,
        avg(total_bases) as bases,
        avg(p_single + 2 * p_double + 3 * p_triple + 4 * p_home_run) as expected_bases
    from balls
    group by player_id, season
    having count(*) >= 150

),

next_season_misses as (

    select
        later.season,
        unnest(['longball', 'actual']) as model,
        unnest([earlier.expected_bases, earlier.bases]) - later.bases as miss
    from batters as earlier
    inner join batters as later
        on earlier.player_id = later.player_id and earlier.season + 1 = later.season

),

next_season_scores as (

    select
        model,
        'batters of ' || season || ', from the season before' as sample,
        'rmse_bases_per_ball' as metric,
        season as first_season,
        season as last_season,
        count(*) as sample_size,
        {{ rmse('miss') }} as value,
        {{ rmse_standard_error('miss') }} as standard_error
    from next_season_misses
    group by model, season
    having count(*) >= 30

),

scores as (

    select * from ball_scores
    union all by name
    select * from next_season_scores

)

select
    *,
    last_season as season,
    {{ is_unseen_in_tuning('last_season') }} as is_held_out
from scores
