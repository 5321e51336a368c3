{{ by_season(fit_presavg__games='to_date', int_batter_seasons='to_date') }}

{% set season_games = 150 %}
{# Gauss-Hermite quadrature: standard normal deviates, with weights that add up to 1. #}
{% set deviates = [
    (-3.7504, 0.000548), (-2.3668, 0.030757), (-1.1544, 0.240123), (0, 0.457144),
    (1.1544, 0.240123), (2.3668, 0.030757), (3.7504, 0.000548),
] %}

with streaks as (

    select * from {{ ref('feat_presavg__winter_streaks') }}
    union all by name
    select
        player_id,
        season as start_season,
        season,
        first_hit_seq as start_seq,
        last_hit_seq as end_seq,
        at_bats as streak_at_bats,
        h as streak_h,
        if(is_ended, 'ended', 'cut_off') as status
    from {{ ref('feat_presavg__runs') }}
    where run_number > 0 and not is_open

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
    inner join {{ ref('fit_presavg__games') }} as first_games
        on
            streaks.player_id = first_games.player_id
            and streaks.start_season = first_games.season
            and streaks.start_seq = first_games.game_seq
    inner join {{ ref('fit_presavg__games') }} as last_games
        on
            streaks.player_id = last_games.player_id
            and streaks.season = last_games.season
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
