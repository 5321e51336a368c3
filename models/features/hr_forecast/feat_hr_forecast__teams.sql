-- Each team on the dates that teams and batters are forecast from.
with dates as (

    select
        days.season,
        days.game_date as as_of_date,
        days.keeps_distribution,
        days.is_full_season,
        strftime(days.game_date, '%m-%d') in ('04-15', '05-01', '06-01', '07-01', '08-01', '09-01')
            as is_checkpoint
    from {{ ref('feat_hr_forecast__days') }} as days
    where days.is_forecast and (is_checkpoint or days.keeps_distribution)

),

team_games as (

    select * from {{ ref('int_team_games') }}
    where hr is not null

),

scheduled as (

    select
        season,
        unnest(matchup) as team
    from {{ ref('int_unplayed_games') }}

),

team_seasons as (

    select
        team_games.season,
        team_games.team,
        sum(team_games.hr) as hr,
        count(*) + case any_value(seasons.games_left_source)
            when 'played' then 0
            when 'schedule'
                then (
                    select count(*) from scheduled
                    where scheduled.season = team_games.season and scheduled.team = team_games.team
                )
            else greatest(round(any_value(
                (seasons.team_games + seasons.team_games_left) / seasons.teams
            )) - count(*), 0)
        end as games
    from team_games
    inner join {{ ref('int_seasons') }} as seasons on team_games.season = seasons.season
    group by team_games.season, team_games.team

),

history as (

    select
        season,
        team,
        {{ rate('hr * sum(games) over league', 'games * sum(hr) over league') }} as power,
        max(hr) over (order by season) as record_hr
    from {{ ref('feat_hr_forecast__team_seasons') }}
    window league as (partition by season)

),

records as (

    select distinct
        season,
        record_hr
    from history

),

to_date as (

    select
        dates.*,
        team_games.team,
        count(*)::integer as games,
        sum(team_games.hr)::integer as hr
    from dates
    inner join team_games
        on dates.season = team_games.season and dates.as_of_date >= team_games.game_date
    group by all

)

select
    to_date.*,
    (team_seasons.games - to_date.games)::integer as games_left,
    history.power as last_season_power,
    records.record_hr::integer as record_hr,
    case when to_date.is_full_season then team_seasons.hr - to_date.hr end::integer
        as actual_remaining
from to_date
inner join team_seasons on to_date.season = team_seasons.season and to_date.team = team_seasons.team
left join history on to_date.season = history.season + 1 and to_date.team = history.team
asof left join records on to_date.season > records.season
