{% set season_games = 150 %}
{# Gauss-Hermite quadrature: standard normal deviates, with weights that add up to 1. #}
{% set deviates = [
    (-3.7504, 0.000548), (-2.3668, 0.030757), (-1.1544, 0.240123), (0, 0.457144),
    (1.1544, 0.240123), (2.3668, 0.030757), (3.7504, 0.000548),
] %}

with games as (

    select * from {{ ref('fit_presavg__games') }}

),

runs as (

    select * from {{ ref('feat_presavg__runs') }}

),

loaded_seasons as (

    select distinct
        season,
        (season in (select unseen.season from {{ ref('feat_presavg__unseen_games') }} as unseen))
        ::integer as is_partial
    from runs

),

seasons as (

    select
        season,
        is_partial,
        -- Seasons that no streak can pass over: those not loaded, and those loaded in part.
        season - row_number() over (order by season) as unloaded_so_far,
        sum(is_partial) over (order by season) as partial_so_far,
        season = max(season) over () as is_latest
    from loaded_seasons

),

latest as (

    select {{ presavg_game_order('max(game_date)', 0) }} as latest_order
    from {{ ref('int_games') }}

),

linked as (

    select
        runs.*,
        seasons.is_latest,
        latest.latest_order,
        lag(runs.last_team) over career as earlier_team,
        lag(runs.last_order) over career as earlier_order,
        lag(runs.is_open) over career
        and lag(seasons.unloaded_so_far) over career = seasons.unloaded_so_far
        and lag(seasons.partial_so_far) over career = seasons.partial_so_far - seasons.is_partial
            as may_go_on
    from runs
    inner join seasons on runs.season = seasons.season
    cross join latest
    window career as (partition by runs.player_id order by runs.season, runs.run_number)

),

numbered as (

    select
        *,
        is_open and is_latest
        and not {{ presavg_has_unseen_game('last_team', 'last_order', 'latest_order + 1') }}
            as is_active,
        count(*) filter (
            may_go_on is not true
            or {{ presavg_has_unseen_game('earlier_team', 'earlier_order', 'first_order') }}
            or {{ presavg_has_unseen_game('first_team', 'earlier_order', 'first_order') }}
        ) over (partition by player_id order by season, run_number) as streak_number
    from linked

),

streaks as (

    select
        player_id,
        min(season) filter (h > 0) as start_season,
        max(season) filter (h > 0) as end_season,
        arg_min(first_hit_seq, season) as start_seq,
        arg_max(last_hit_seq, season) as end_seq,
        list_sort(flatten(list(at_bats))) as streak_at_bats,
        sum(h)::integer as streak_h,
        case
            when bool_or(is_ended) then 'ended'
            when bool_or(is_active) then 'active'
            else 'cut_off'
        end as status
    from numbered
    group by player_id, streak_number
    having len(streak_at_bats) >= {{ var('presavg_min_streak') }}

),

described as (

    select
        streaks.player_id,
        last_games.player_name,
        last_games.team,
        streaks.start_season,
        last_games.season,
        first_games.game_id as start_game_id,
        last_games.game_id as end_game_id,
        first_games.game_date as start_date,
        last_games.game_date as end_date,
        len(streaks.streak_at_bats)::integer as games,
        streaks.status,
        list_sum(streaks.streak_at_bats)::integer as ab,
        streaks.streak_h as h,
        first_games.neutral_hit_probability as expected_avg,
        first_games.neutral_sd as expected_avg_sd,
        {{ rate('totals.h', 'totals.ab') }} as season_avg,
        streaks.streak_at_bats
    from streaks
    inner join games as first_games
        on
            streaks.player_id = first_games.player_id
            and streaks.start_season = first_games.season
            and streaks.start_seq = first_games.game_seq
    inner join games as last_games
        on
            streaks.player_id = last_games.player_id
            and streaks.end_season = last_games.season
            and streaks.end_seq = last_games.game_seq
    inner join {{ ref('int_batter_seasons') }} as totals
        on streaks.player_id = totals.player_id and streaks.start_season = totals.season

),

-- He may be better than he was thought, and a long streak is far likelier if he is.
possible_batters as (

    select
        described.player_id,
        described.start_game_id,
        described.games,
        deviates.weight::double as weight,
        greatest(described.expected_avg + deviates.deviate * described.expected_avg_sd, 0)
            as true_avg,
        {{ presavg_chances_of_a_hit('described.streak_at_bats', 'true_avg') }} as chances,
        list_avg(chances) as per_game
    from described
    cross join (values {{ deviates | join(', ') }}) as deviates (deviate, weight)

),

odds as (

    select
        player_id,
        start_game_id,
        list_sum(list_sort(list(weight * list_product(chances)))) as probability,
        -- A streak begins on opening day or after a hitless game. Such starts are Poisson.
        list_sum(list_sort(list(weight * (1 - exp(
            -power(per_game, games) * (1 + greatest({{ season_games }} - games, 0) * (1 - per_game))
        ))))) as probability_in_a_season
    from possible_batters
    group by player_id, start_game_id

)

select
    described.* exclude (streak_at_bats),  -- noqa: RF02
    odds.probability,
    list_product({{ presavg_chances_of_a_hit('described.streak_at_bats', 'described.season_avg') }})
        as probability_at_season_avg,
    odds.probability_in_a_season
from described
inner join odds
    on described.player_id = odds.player_id and described.start_game_id = odds.start_game_id
