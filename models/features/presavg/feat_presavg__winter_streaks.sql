-- Only a season's first and last runs can join another's, so only they need every season.
with runs as (

    select * from {{ ref('feat_presavg__runs') }}
    where run_number = 0 or is_open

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

)

select
    player_id,
    min(season) filter (h > 0) as start_season,
    max(season) filter (h > 0) as season,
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
