{% set as_of = "date '" ~ as_of_date() ~ "'" if as_of_date() else 'null::date' %}

-- How far each season with whole games has got, and what says so.
with team_games as (

    select * from {{ ref('int_team_games') }}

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

loaded as (

    select
        season,
        min(game_date) as first_date,
        max(game_date) as last_date,
        count(*) as team_games,
        list(distinct team) as codes
    from team_games
    group by season
    -- The oldest game logs have no home runs, which cannot pass for a few forfeits.
    having count(*) - count(hr) <= 10

),

-- Not cut at as_of: this asks only which files are there.
hosts as (

    select
        season,
        count(distinct home_team) as teams
    from {{ ref('stg_retrosheet__games') }}
    where game_type = 'regular'
    group by season

),

partly_loaded as (

    select distinct season from {{ ref('int_games') }}
    where source = 'statcast_partial'

),

unplayed as (

    select
        season,
        2 * count(*) as team_games,
        bool_or(is_ahead or is_missing) as is_open
    from {{ ref('int_unplayed_games') }}
    group by season

),

evidence as (

    select
        loaded.season,
        loaded.first_date,
        loaded.last_date,
        loaded.team_games,
        coalesce(list_has_any(loaded.codes, official.codes), false) as is_major_league,
        greatest(len(loaded.codes), case when is_major_league then official.teams end) as all_teams,
        case
            when is_major_league and official.season = loaded.season then official.team_games
        end as official_team_games,
        all_teams * case when loaded.season >= 1961 then 162 else 154 end as usual_team_games,
        loaded.season in (select s.season from {{ ref('int_schedule') }} as s) as has_schedule,
        -- A game log is the league's whole season, and an event file one host's.
        loaded.season in (
            select l.season from {{ ref('stg_retrosheet__game_logs') }} as l
            where l.game_type = 'regular'
        )
        or coalesce(hosts.teams >= all_teams, false) as has_whole_files,
        loaded.season in (select partly_loaded.season from partly_loaded) as has_partial_games,
        coalesce(unplayed.team_games, 0) as scheduled_left,
        coalesce(unplayed.is_open, false) as is_schedule_open,
        -- Makeups and tie-breakers come within two days of the schedule's end.
        coalesce({{ as_of }} <= loaded.last_date + 2, false) as may_go_on
    from loaded
    asof left join official on loaded.season >= official.season
    left join hosts on loaded.season = hosts.season
    left join unplayed on loaded.season = unplayed.season

),

judged as (

    select
        *,
        case
            when has_schedule and scheduled_left = 0 then true
            when official_team_games is not null then team_games >= official_team_games
            when has_schedule then not (is_schedule_open or may_go_on or scheduled_left > 10)
            when team_games >= usual_team_games then true
            when may_go_on or has_partial_games then false
            -- Most seasons lose a game or two that no longer matter.
            when team_games >= usual_team_games - 4 then true
            else
                has_whole_files and {{ as_of }} is not null
                and last_date >= make_date(season, 9, 20)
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
    case
        when not is_finished and {{ as_of }} <= last_date + 6 then {{ as_of }}
        else last_date
    end as latest_date,
    all_teams::integer as teams,
    team_games::integer as team_games,
    team_games_left::integer as team_games_left,
    is_major_league,
    (select bool_or(files.is_simulated) from {{ ref('stg_files__files') }} as files)
        as is_simulated,
    is_finished and season not in (
        select games.season from {{ ref('int_games') }} as games
        where not games.has_batter_lines
    ) as is_fully_loaded,
    is_finished,
    is_major_league and team_games + team_games_left < 0.8 * usual_team_games as is_short,
    has_whole_files,
    -- In whole files a day without games was a day off.
    not is_finished and (official_team_games is not null or not has_whole_files) as may_lack_days,
    case
        when is_finished then 'played'
        when has_schedule then 'schedule'
        else 'assumed_full_season'
    end as games_left_source
from judged
