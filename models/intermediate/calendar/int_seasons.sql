{{ by_season(stg_lahman__games_played='to_date') }}

{% set as_of = "date '" ~ as_of_date() ~ "'" if as_of_date() else 'null::date' %}

-- How far each season with whole games has got, and what says so.
with loaded as (

    select
        season,
        min(game_date) as first_date,
        max(game_date) as last_date,
        count(*) as team_games,
        list(distinct team) as codes
    from {{ ref('int_team_games') }}
    group by season
    -- The oldest game logs have no home runs, which cannot pass for a few forfeits.
    having count(*) - count(hr) <= 10

),

official as (

    select
        season,
        count(*) as teams,
        sum(g) as team_games,
        list(team) as codes
    from {{ ref('stg_lahman__games_played') }}
    group by season

),

sources as (

    select
        season,
        bool_and(has_batter_lines) as has_batter_lines,
        bool_or(source = 'statcast_partial') as has_partial_games,
        count(distinct home_team) filter (source = 'retrosheet_events') as hosts,
        season in (select logs.season from {{ ref('stg_retrosheet__game_logs') }} as logs)
            as has_log
    from {{ ref('int_games') }}
    group by season

),

schedules as (

    select
        season,
        min(game_date) as first_date,
        max(game_date) as last_date,
        2 * count(*) as team_games
    from {{ ref('int_schedule') }}
    where not is_superseded
    group by season

),

unplayed as (

    select
        season,
        2 * count(*) as team_games,
        list(distinct status) as statuses
    from {{ ref('int_unplayed_games') }}
    group by season

),

evidence as (

    select
        loaded.* exclude (codes),  -- noqa: RF02
        sources.has_batter_lines,
        sources.has_partial_games,
        coalesce(list_has_any(loaded.codes, official.codes), false) as is_major_league,
        greatest(len(loaded.codes), case when is_major_league then official.teams end) as all_teams,
        case
            when is_major_league and official.season = loaded.season then official.team_games
        end as official_team_games,
        all_teams * if(loaded.season >= 1961, 162, 154) as usual_team_games,
        coalesce(unplayed.team_games, 0) as scheduled_left,
        coalesce(unplayed.statuses, []) as statuses,
        -- Only a schedule of the whole season says how many games are left. It makes a full
        -- season with the games loaded or, in a short one, runs from the start to late September.
        coalesce(
            greatest(schedules.team_games, loaded.team_games + scheduled_left)
            >= usual_team_games - all_teams / 2
            and schedules.last_date >= make_date(loaded.season, 9, 25)
            or (
                schedules.team_games / all_teams between 40 and 155
                and schedules.first_date <= loaded.first_date
                and schedules.last_date >= make_date(loaded.season, 9, 25)
            ),
            false
        ) as has_schedule,
        -- A game log is the league's whole season, and an event file one host's.
        sources.has_log or sources.hosts >= all_teams as has_whole_files,
        -- Makeups and tie-breakers come within two days of the schedule's end.
        coalesce({{ as_of }} <= loaded.last_date + 2, false) as may_go_on
    from loaded
    inner join sources on loaded.season = sources.season
    asof left join official on loaded.season >= official.season
    left join schedules on loaded.season = schedules.season
    left join unplayed on loaded.season = unplayed.season

),

judged as (

    select
        *,
        case
            when has_schedule and scheduled_left = 0 then true
            when official_team_games is not null then team_games >= official_team_games
            when not has_schedule and team_games >= usual_team_games then true
            when may_go_on or has_partial_games then false
            -- Most seasons lose a game or two that no longer matter.
            when has_schedule
                then scheduled_left <= 10 and not list_has_any(statuses, ['scheduled', 'missing'])
            else
                team_games >= usual_team_games - 4
                or (has_whole_files and last_date >= make_date(season, 9, 20))
        end as is_finished,
        case
            when is_finished then 0
            when has_schedule then scheduled_left
            when official_team_games < 0.98 * usual_team_games then official_team_games - team_games
            else greatest(usual_team_games, official_team_games) - team_games
        end as team_games_left
    from evidence

)

select
    season,
    first_date,
    last_date,
    -- An as_of on a day off still gets its forecast.
    if(not is_finished and {{ as_of }} <= last_date + 6, {{ as_of }}, last_date) as latest_date,
    all_teams::integer as teams,
    team_games::integer as team_games,
    team_games_left::integer as team_games_left,
    is_major_league,
    (select bool_or(files.is_simulated) from {{ ref('stg_files__files') }} as files)
        as is_simulated,
    is_finished,
    is_major_league and team_games + team_games_left < 0.8 * usual_team_games as is_short,
    -- Whether every game played so far is loaded. Without a schedule or a log, nothing says.
    case
        when is_finished then true
        when has_partial_games or list_contains(statuses, 'missing') then false
        when official_team_games is not null then false
        when has_whole_files or (has_schedule and not list_contains(statuses, 'unknown')) then true
    end as has_every_game,
    has_every_game and has_batter_lines as is_fully_loaded,
    case
        when is_finished then 'played'
        when has_schedule then 'schedule'
        else 'assumed_full_season'
    end as games_left_source
from judged
