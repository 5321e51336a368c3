with lahman as (

    select * from {{ ref('stg_lahman__teams') }}

),

names as (

    select * from {{ ref('team_names') }}

),

team_files as (

    select * from {{ ref('stg_retrosheet__teams') }}

),

listed as (

    {% for games in ['int_all_games', 'stg_mlb__schedule', 'stg_retrosheet__schedules'] -%}
        select
            unnest([games.home_team, games.away_team]) as team,
            games.season
        from {{ ref(games) }} as games
        union
    {% endfor %}
    select
        team,
        season
    from lahman

)

-- After Lahman's last season, a team is what it last was.
select
    listed.team,
    listed.season,
    coalesce(
        names.team_name,
        lahman.name,
        nullif(concat_ws(' ', team_files.city, team_files.nickname), ''),
        listed.team
    ) as team_name,
    coalesce(names.abbreviation, lahman.bbref_team, listed.team) as abbreviation,
    coalesce(earlier.franchise_id, lahman.franchise_id, listed.team) as franchise_id,
    coalesce(lahman.league, earlier.league, team_files.league) as league,
    coalesce(lahman.division, earlier.division) as division
from listed
asof left join names on listed.team = names.team and listed.season >= names.first_season
asof left join lahman on listed.team = lahman.team and listed.season >= lahman.season
asof left join lahman as earlier
    on names.earlier_team = earlier.team and listed.season >= earlier.season
asof left join team_files on listed.team = team_files.team and listed.season >= team_files.season
