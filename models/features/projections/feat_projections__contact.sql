-- noqa: disable=LT02
{{ by_season(
    int_batted_balls=[-3, 0], fit_expected__balls=[-3, 0], int_sprint_speeds=[-3, -1]
) }}

{% set measures = {
    'barrels': 'balls.is_barrel',
    'top_speed': 'greatest(balls.launch_speed - 100, 0)',
    'hard_hit': 'balls.launch_speed >= 95',
    'pulled_air': 'coalesce(balls.is_pulled, false) and balls.launch_angle between 15 and 50',
    'expected_hr': 'expected.reference_p_home_run',
    'expected_gap_hits': 'expected.reference_p_double + expected.reference_p_triple',
    'expected_singles': 'expected.reference_p_single',
} %}

-- What Statcast had measured of a batter by each date that he is projected from. A measure is the
-- sum over his batted balls, in units of an average ball, and a season's weight halves each year.
with dates as (

    select
        season,
        make_date(season, 1, 1) as as_of_date
    from {{ ref('feat_projections__seasons') }}
    union
    select
        season,
        as_of_date
    from {{ ref('feat_hr_forecast__teams') }}

),

days as (

    select
        balls.season,
        balls.game_date,
        balls.player_id,
        count(*) as balls,
        {%- for name, measure in measures.items() %}
            sum(({{ measure }})::decimal(18, 6)) as {{ name }}{{ ',' if not loop.last }}
        {%- endfor %}
    from {{ ref('int_batted_balls') }} as balls
    inner join {{ ref('fit_expected__balls') }} as expected
        on balls.game_pk = expected.game_pk and balls.at_bat_number = expected.at_bat_number
    where
        balls.is_whole_game and balls.is_tracked and not balls.is_imputed
        and balls.event != 'sacrifice_bunt'
    group by balls.season, balls.game_date, balls.player_id

),

seasons as (

    select
        dates.season,
        dates.as_of_date,
        days.player_id,
        -- Earlier seasons fade as this one goes on.
        power(0.5, greatest(
            dates.season - days.season - 1
            + least(greatest(dates.as_of_date - make_date(dates.season, 4, 1), 0) / 183, 1),
            0
        )) as weight,
        sum(days.balls) as balls,
        {%- for name in measures %}
            sum(days.balls) * {{ rate(
                'sum(days.%s)' % name ~ ' * sum(sum(days.balls)) over league',
                'sum(days.balls) * sum(sum(days.%s)) over league' % name
            ) }} as {{ name }}{{ ',' if not loop.last }}
        {%- endfor %}
    from dates
    inner join days on dates.season - days.season <= 3 and dates.as_of_date >= days.game_date
    group by dates.season, dates.as_of_date, days.season, days.player_id
    window league as (partition by dates.as_of_date, days.season)

),

contact as (

    select
        season,
        as_of_date,
        player_id,
        round(sum(weight * balls), 6) as balls,
        {%- for name in measures %}
            round(sum(weight * coalesce({{ name }}, balls)), 6)
                as {{ name }}{{ ',' if not loop.last }}
        {%- endfor %}
    from seasons
    group by season, as_of_date, player_id

),

-- A season's leaderboard has no dates, so only earlier ones are used.
speeds as (

    select
        dates.season,
        dates.as_of_date,
        speeds.player_id,
        arg_max(speeds.sprint_speed, speeds.season) as sprint_speed
    from dates
    inner join {{ ref('int_sprint_speeds') }} as speeds
        on dates.season - speeds.season between 1 and 3
    group by dates.season, dates.as_of_date, speeds.player_id

)

select *  -- noqa: RF02
from contact
full join speeds using (season, as_of_date, player_id)  -- noqa: ST07
