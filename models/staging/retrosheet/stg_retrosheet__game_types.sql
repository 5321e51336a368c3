{{ config(materialized='reused') }}

with copies as (

    select
        game_id,
        season,
        game_date,
        home_team,
        away_team,
        game_type,
        file_id
    from {{ source('retrosheet', 'retrosheet_games') }}
    union all
    select
        game_id,
        season,
        game_date,
        home_team,
        away_team,
        game_type,
        file_id
    from {{ source('retrosheet', 'retrosheet_game_logs') }}

),

games as (

    select
        copies.game_id,
        copies.season,
        copies.game_date,
        min(copies.home_team) as home_team,
        min(copies.away_team) as away_team,
        -- A copy that says postseason outweighs one that says regular.
        min(copies.game_type) as label,
        min(files.path) as document
    from copies
    inner join {{ source('files', 'files') }} as files on copies.file_id = files.file_id
    group by all

),

lahman as (

    select
        team,
        list(season) as seasons,
        max_by(league, season) filter (season < 1969) as league,
        max(max(season)) over () as last_season
    from {{ ref('stg_lahman__teams') }}
    group by team

),

stated as (

    select
        season,
        team,
        bool_or({{ is_major_league('league') }}) as is_major
    from (
        select
            season,
            team,
            league
        from {{ source('retrosheet', 'retrosheet_teams') }}
        union
        select
            season,
            unnest([home_team, away_team]) as team,
            unnest([home_league, away_league]) as league
        from {{ source('retrosheet', 'retrosheet_game_logs') }}
    )
    where league is not null
    group by all

),

meetings as (

    select distinct
        season,
        unnest([home_team, away_team]) as team,
        unnest([away_team, home_team]) as opponent
    from games

),

-- NULL for a team of which nothing is known.
known as (

    select distinct
        meetings.season,
        meetings.team,
        lahman.league,
        coalesce(
            nullif(list_contains(lahman.seasons, meetings.season), false),
            stated.is_major,
            nullif(lahman.team is not null, false)
        ) as is_major
    from meetings
    left join lahman on meetings.team = lahman.team
    left join stated on meetings.season = stated.season and meetings.team = stated.team

),

-- A code that is newer than Lahman is major-league if the team plays one that is.
teams as (

    select
        known.season,
        known.team,
        known.league,
        coalesce(
            known.is_major,
            bool_or(opponents.is_major)
            and known.season > (select max(lahman.last_season) from lahman),
            false
        ) as is_major_league
    from known
    inner join meetings on known.season = meetings.season and known.team = meetings.team
    inner join known as opponents
        on meetings.season = opponents.season and meetings.opponent = opponents.team
    group by known.season, known.team, known.league, known.is_major

)

select
    games.game_id,
    games.season,
    games.home_team,
    games.away_team,
    games.document,
    case
        when not (hosts.is_major_league and visitors.is_major_league) then 'other_league'
        when games.game_date > ends.last_day then 'postseason'
        when games.label is not null then games.label
        -- Until 1969 the postseason was the World Series, the only meeting of the two leagues.
        when games.season < 1969
            then if(
                hosts.league <> visitors.league and month(games.game_date) >= 9,
                'postseason',
                'regular'
            )
        -- No regular season since then has run past October 7.
        when games.game_date > make_date(games.season, 10, 7) then 'postseason'
        else 'regular'
    end as game_type
from games
inner join teams as hosts on games.season = hosts.season and games.home_team = hosts.team
inner join teams as visitors on games.season = visitors.season and games.away_team = visitors.team
left join {{ ref('regular_season_ends') }} as ends on games.season = ends.season
