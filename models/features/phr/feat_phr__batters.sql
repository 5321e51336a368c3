-- The inputs, with each batter-season's part in fitting and scoring.
with batters as (

    select
        *,
        bbe >= {{ var('phr_min_batted_balls') }} and brls_per_pa is not null as is_qualified
    from {{ ref('feat_phr__inputs') }}

),

-- Games that a holdout model of xHR could learn from.
whole_games as (

    select
        season,
        count(distinct game_pk) as games
    from {{ ref('feat_phr__balls') }}
    where is_whole_game and launch_speed is not null
    group by season

),

seasons as (

    select
        batters.season,
        count(*) filter (batters.is_qualified) as qualified,
        -- In May only leadoff men qualify, and a fit to them would not hold for the rest.
        coalesce(sum(batters.pa) filter (batters.is_qualified), 0) >= 0.5 * sum(batters.pa)
            as is_representative,
        coalesce(any_value(whole_games.games), 0) as games
    from batters
    left join whole_games on batters.season = whole_games.season
    group by batters.season

),

test as (

    select max(seasons.season) as season
    from seasons
    semi join seasons as earlier on seasons.season > earlier.season and earlier.games >= 100
    where seasons.is_representative and seasons.qualified >= 30

)

select
    batters.*,
    batters.is_qualified
    {% if var('phr_training_seasons') -%}
        and list_contains({{ var_list('phr_training_seasons', 'integer') }}, batters.season)
            as is_training,
    {%- else -%}
        and seasons.is_representative as is_training,
    {%- endif %}
    test.season as test_season
from batters
inner join seasons on batters.season = seasons.season
cross join test
