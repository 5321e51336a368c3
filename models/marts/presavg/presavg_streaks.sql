{% set season_games = 150 %}

with games as (

    select * from {{ ref('fit_presavg__games') }}

),

unseen as (

    select * from {{ ref('feat_presavg__unseen_games') }}

),

loaded_seasons as (

    select distinct
        season,
        (season in (select year(unseen.game_date) from unseen))::integer as is_partial
    from {{ ref('feat_presavg__team_games') }}

),

seasons as (

    select
        season,
        -- The same for seasons with no unloaded season between them.
        season - row_number() over (order by season) as era,
        is_partial,
        sum(is_partial) over (order by season)::integer as partial_so_far,
        season = max(season) over () as is_latest
    from loaded_seasons

),

moments as (

    select
        team,
        game_date,
        game_number,
        team_game_key
    from {{ ref('feat_presavg__team_games') }}
    union all
    select
        team,
        game_date,
        game_number,
        null as team_game_key
    from unseen

),

latest as (

    select {{ presavg_moment('max(game_date)', 0) }} as moment from {{ ref('games') }}

),

-- Each loaded game, with its team's nearest unseen games before and after.
team_games as (

    select
        team_game_key,
        {{ presavg_moment('game_date', 'game_number') }} as moment,
        max(moment) filter (team_game_key is null) over (
            by_team range between unbounded preceding and 1 preceding
        ) as last_unseen,
        min(moment) filter (team_game_key is null) over (
            by_team range between 1 following and unbounded following
        ) as next_unseen
    from moments
    window by_team as (partition by team order by moment)
    qualify team_game_key is not null

),

linked as (

    select
        hash(games.player_id) as batter,
        -- One number a game keeps the two sorts of every batter-game light.
        games.season * 1000 + games.game_seq as place,
        games.ab,
        games.h,
        -- With no at-bat and no sacrifice fly, a game neither extends a streak nor ends it.
        games.h = 0 and games.ab + games.sf > 0 as is_hitless,
        seasons.is_latest and games.next_ab is null
        and coalesce(team_games.next_unseen > (select latest.moment from latest), true)
            as is_last_game,
        -- After a trade, a game of either team may have been his.
        lag(is_hitless) over career
        or lag(seasons.era) over career != seasons.era
        -- He may have played in a season between the two that is loaded only in part.
        or lag(seasons.partial_so_far) over career < seasons.partial_so_far - seasons.is_partial
        or lag(team_games.next_unseen) over career < team_games.moment
        or lag(team_games.moment) over career < team_games.last_unseen as starts_afresh
    from games
    inner join team_games on games.team_game_key = team_games.team_game_key
    inner join seasons on games.season = seasons.season
    window career as (partition by batter order by place)

),

numbered as (

    select
        *,
        count(*) filter (starts_afresh) over (
            partition by batter order by place rows unbounded preceding
        ) as streak_number
    from linked

),

streaks as (

    select
        batter,
        min(place) filter (h > 0) as first_game,
        max(place) filter (h > 0) as last_game,
        list(ab) filter (h > 0) as at_bats,
        sum(h)::integer as h,
        case
            when bool_or(is_hitless) then 'ended'
            when bool_or(is_last_game) then 'active'
            else 'cut_off'
        end as status
    from numbered
    group by batter, streak_number
    having len(at_bats) >= {{ var('presavg_min_streak') }}

),

chances as (

    select
        last_games.player_id,
        last_games.player_name,
        last_games.team,
        first_games.season as start_season,
        last_games.season,
        first_games.game_id as start_game_id,
        last_games.game_id as end_game_id,
        first_games.game_date as start_date,
        last_games.game_date as end_date,
        len(streaks.at_bats)::integer as games,
        streaks.status,
        list_sum(streaks.at_bats)::integer as ab,
        streaks.h,
        first_games.neutral_hit_probability as expected_avg,
        totals.avg as season_avg,
        {{ presavg_hit_in_every_game('streaks.at_bats', 'first_games.neutral_hit_probability') }}
            as probability,
        {{ presavg_hit_in_every_game('streaks.at_bats', 'totals.avg') }}
            as probability_at_season_avg
    from streaks
    inner join games as first_games
        on
            streaks.batter = hash(first_games.player_id)
            and streaks.first_game = first_games.season * 1000 + first_games.game_seq
    inner join games as last_games
        on
            streaks.batter = hash(last_games.player_id)
            and streaks.last_game = last_games.season * 1000 + last_games.game_seq
    inner join {{ ref('batter_seasons') }} as totals
        on first_games.player_id = totals.player_id and first_games.season = totals.season

)

select
    *,
    -- A streak can begin on opening day or after any hitless game; such rare starts are Poisson.
    1 - exp(
        -probability
        * (1 + greatest({{ season_games }} - games, 0) * (1 - power(probability, 1 / games)))
    ) as probability_in_a_season
from chances
