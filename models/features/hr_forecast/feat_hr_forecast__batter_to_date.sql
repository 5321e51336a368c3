{{ config(materialized='ephemeral') }}

-- A batter's season up to each date that he is forecast from. Only games with every batter's
-- line count as played; his team's other games, earlier ones too, count as left.
with games as (

    select * from {{ ref('int_games') }}
    where has_batter_lines

),

team_dates as (

    select
        season,
        game_date,
        unnest([home_team, away_team]) as team
    from games

),

teams as (

    select
        teams.season,
        teams.as_of_date,
        teams.team,
        teams.games + teams.games_left as season_games,
        -- The outcome is known only if the lines go on to the season's end.
        teams.actual_remaining is not null and count(*) >= season_games as is_scored,
        list_sort(
            list(team_dates.game_date) filter (where team_dates.game_date <= teams.as_of_date),
            'desc'
        ) as played
    from {{ ref('feat_hr_forecast__teams') }} as teams
    inner join team_dates on teams.season = team_dates.season and teams.team = team_dates.team
    group by teams.season, teams.as_of_date, teams.team, season_games, teams.actual_remaining

),

dates as (

    select distinct
        season,
        as_of_date
    from teams

),

batter_games as (

    select batter_games.*
    from {{ ref('int_batter_games') }} as batter_games
    semi join games on batter_games.game_id = games.game_id

),

to_date as (

    select
        dates.as_of_date,
        batter_games.player_id,
        arg_max(batter_games.team, batter_games.game_seq) as team,
        max(batter_games.game_date) as last_played,
        count(*)::integer as games_played,
        sum(batter_games.pa)::integer as pa,
        sum(batter_games.hr)::integer as hr,
        sum({{ bases_gained('batter_games') }})::integer as bases_gained
    from dates
    inner join batter_games
        on dates.season = batter_games.season and dates.as_of_date >= batter_games.game_date
    group by dates.as_of_date, batter_games.player_id

),

with_team as (

    select
        to_date.*,
        teams.season,
        teams.is_scored,
        len(teams.played) as games,
        teams.season_games - games as games_left,
        teams.played[least(6, games)] as start_of_6,
        teams.played[least(18, games)] as start_of_18,
        len(list_filter(teams.played, lambda day: day > to_date.last_played))  -- noqa: RF02
            as games_idle
    from to_date
    inner join teams on to_date.as_of_date = teams.as_of_date and to_date.team = teams.team

),

recent as (

    select
        with_team.as_of_date,
        with_team.player_id,
        sum(batter_games.pa) filter (where batter_games.game_date >= with_team.start_of_6) as pa_6,
        sum(batter_games.pa) as pa_18
    from with_team
    inner join batter_games
        on
            with_team.player_id = batter_games.player_id
            and with_team.season = batter_games.season
            and batter_games.game_date between with_team.start_of_18 and with_team.as_of_date
    group by with_team.as_of_date, with_team.player_id

)

select
    with_team.*,
    coalesce(recent.pa_6, 0) / least(6, with_team.games) as pa_per_game_last_6,
    coalesce(recent.pa_18, 0) / least(18, with_team.games) as pa_per_game_last_18
from with_team
left join recent
    on with_team.as_of_date = recent.as_of_date and with_team.player_id = recent.player_id
