{{ by_season(
    int_games=[-3, 0], int_batter_games=[-3, 0], feat_presavg__league_seasons='earlier'
) }}

{# At-bats' worth of weight that last season's league rates keep against this season's. #}
{% set prior_trials = 20000 %}

with games as (

    select * from {{ ref('int_games') }}

),

league as (

    select * from {{ ref('feat_presavg__league_seasons') }}

),

lines as (

    select
        game_id,
        team,
        sum(ab)::integer as ab,
        sum(h)::integer as h,
        sum(hr)::integer as hr,
        sum(so)::integer as so
    from {{ ref('int_batter_games') }}
    group by all

),

sides as (

    select
        lines.*,
        games.season,
        games.game_date,
        games.game_number,
        coalesce(games.park, games.home_team) as park,
        lines.team = games.home_team as is_home,
        if(lines.team = games.home_team, games.away_team, games.home_team) as opponent,
        games.has_batter_lines as is_whole_game
    from lines
    inner join games on lines.game_id = games.game_id

),

neighbours as (

    select
        *,
        coalesce(
            lag((opponent, park)) over schedule = (opponent, park)
            and game_date - lag(game_date) over schedule <= 3,
            false
        ) as continues_series,
        last_value(if(is_home, park, null) ignore nulls) over schedule as home_park
    from sides
    window schedule as (partition by team, season order by game_date, game_number, game_id)

),

series as (

    select
        *,
        -- Games since the series began, counting the fourth and later as one kind.
        case
            when not continues_series then 1
            when not lag(continues_series) over schedule then 2
            when not lag(continues_series, 2) over schedule then 3
            else 4
        end as series_game,
        coalesce(lead(continues_series) over schedule, false) as series_went_on
    from neighbours
    window schedule as (partition by team, season order by game_date, game_number, game_id)

)

select
    series.season,
    hash(series.game_id, series.team) as team_game_key,
    dayofyear(series.game_date) as day,
    series.game_id,
    series.game_date,
    series.game_number,
    series.team,
    series.opponent,
    series.park,
    series.home_park,
    series.is_home,
    series.is_whole_game,
    series.h,
    series.ab,
    -- How often such a game of a series, on this day of the week, was followed by another. The
    -- frame ends a week back, so it holds only what was known: the schedule ahead is no input.
    (
        count(*) filter (series.is_whole_game and series.series_went_on) over alike
        + if(series.series_game < 3, 1.8, 0.4)::double
    ) / (count(*) filter (series.is_whole_game) over alike + 2) as series_chance,
    {% for name, (successes, trials) in dict(presavg_rates(), hit=['h', 'ab']).items() -%}
        (
            {{ prior_trials }} * league.{{ 'league_avg' if name == 'hit' else name ~ '_league' }}
            + coalesce(sum({{ successes }}) filter (series.is_whole_game) over earlier_days, 0)
        ) / (
            {{ prior_trials }}
            + coalesce(sum({{ trials }}) filter (series.is_whole_game) over earlier_days, 0)
        ) as {{ name }}_league,
    {% endfor %}
    league.league_avg
from series
asof inner join league on series.season > league.season
window
    alike as (
        partition by series.series_game, isodow(series.game_date) order by series.game_date
        range between interval 3 year preceding and interval 7 day preceding
    ),
    earlier_days as (
        partition by series.season order by series.game_date
        range between unbounded preceding and interval 1 day preceding
    )
