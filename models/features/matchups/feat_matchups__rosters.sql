{# How a game's weight fades with each later one, and what one against the same hand counts. #}
{% set fading, same_hand_weight = 0.92, 5 %}
{# An absence this long is an injury or a demotion, and says nothing of a batter's role. #}
{% set long_absence = 6 %}
{# After this many of his team's games without him, he is not listed. #}
{% set most_games_idle = 12 %}
{# The rest of the starts go to batters just called up, traded for or back from injury. #}
{% set listed_share = 0.98 %}
{# Even the surest regulars are rested or hurt this often. #}
{% set surest_start = 0.94 %}

with appearances as (

    select * from {{ ref('feat_matchups__appearances') }}

),

teams as (

    select * from {{ ref('int_teams') }}

),

playing as (

    select distinct
        season,
        team
    from {{ ref('feat_matchups__sides') }}

),

team_games as (

    select
        season,
        team,
        game_id,
        games_ago,
        any_value(p_throws) as p_throws,
        9 - count(is_pitcher) as places
    from appearances
    group by season, team, game_id, games_ago

),

this_season as (

    select
        player_id,
        season,
        arg_max(team, (game_date, game_number, team)) as team,
        bool_and(is_pitcher is null) as is_hitter
    from appearances
    group by player_id, season

),

last_season as (

    select
        lines.player_id,
        later.season,
        later.team,
        least(1.05 * lines.pa / max(lines.pa) over (partition by lines.season), 0.9) as start_share
    from {{ ref('int_season_lines') }} as lines
    inner join teams as earlier on lines.season = earlier.season and lines.team = earlier.team
    inner join teams as later
        on earlier.franchise_id = later.franchise_id and earlier.season + 1 = later.season
    where lines.position is distinct from 'P' and lines.pa > 0

),

-- Until he is seen, a batter may still be with last season's team.
candidates as (

    select
        player_id,
        season,
        coalesce(this_season.team, last_season.team) as team,
        coalesce(last_season.start_share, 0.4) as prior_share
    from this_season
    full join last_season using (player_id, season)  -- noqa: ST07
    where coalesce(this_season.is_hitter, last_season.start_share > 0.15)

),

history as (

    select
        candidates.*,
        team_games.games_ago,
        team_games.p_throws,
        appearances.is_starter,
        min(appearances.games_ago) over (batter rows between current row and unbounded following)
            as seen_before,
        max(appearances.games_ago) over (batter rows unbounded preceding) as seen_after
    from candidates
    semi join playing on candidates.season = playing.season and candidates.team = playing.team
    left join team_games
        on candidates.season = team_games.season and candidates.team = team_games.team
    left join appearances
        on
            candidates.player_id = appearances.player_id
            and candidates.team = appearances.team
            and team_games.game_id = appearances.game_id
    window batter as (
        partition by candidates.player_id, candidates.season order by team_games.games_ago
    )

),

weighted as (

    select
        history.*,
        hands.hand,
        if(history.seen_before - coalesce(history.seen_after, -1) <= {{ long_absence }}, 1, 0)
        * power({{ fading }}, history.games_ago)
        * if(history.p_throws = hands.hand, {{ same_hand_weight }}, 1) as weight
    from history
    cross join (values ('L'), ('R'), (null)) as hands (hand)

),

roles as (

    select
        player_id,
        season,
        team,
        hand,
        count(is_starter) > 0 as is_seen,
        coalesce(min(seen_before), count(games_ago)) as games_idle,
        -- Last season's share counts as two games.
        (coalesce(sum(weight) filter (is_starter), 0) + 2 * any_value(prior_share))
        / (coalesce(sum(weight), 0) + 2) as start_share
    from weighted
    group by player_id, season, team, hand
    having games_idle <= {{ most_games_idle }}

),

-- A logistic regression on 2016-2019. Days out of the line-up tell most of a regular.
chances as (

    select
        *,
        1 / (1 + exp(
            2.6 * start_share * ln(greatest(games_idle, 1))
            + case when is_seen then 0 when games_idle = 0 then 0.6 else 1.75 end
            - 0.86 * ln(start_share / (1 - start_share))
        )) as chance
    from roles

),

usual_slots as (

    select
        player_id,
        list_aggregate(max_by(lineup_slot, (game_date, game_number), 7), 'quantile_disc', 0.5)
            as lineup_slot
    from appearances
    where is_starter
    group by player_id

)

select
    chances.player_id,
    chances.season,
    chances.team,
    chances.hand,
    usual_slots.lineup_slot,
    -- A line-up has its places to fill, and the batters in doubt move most to fill them.
    round(least(greatest(chances.chance + coalesce(
        chances.chance * (1 - chances.chance)
        * ({{ listed_share }} * team_games.places - sum(chances.chance) over lineup)
        / sum(chances.chance * (1 - chances.chance)) over lineup,
        0
    ), 0.01), {{ surest_start }}), 4) as p_start
from chances
left join usual_slots on chances.player_id = usual_slots.player_id
left join team_games
    on
        chances.season = team_games.season
        and chances.team = team_games.team
        and team_games.games_ago = 0
window lineup as (partition by chances.season, chances.team, chances.hand)
