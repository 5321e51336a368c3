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

-- With a schedule, a team is known before its first game.
all_games as (

    select
        season,
        team,
        hr
    from team_games
    union all
    select
        season,
        unnest(matchup) as team,
        null as hr
    from {{ ref('int_unplayed_games') }}

),

team_seasons as (

    select
        all_games.season,
        all_games.team,
        sum(all_games.hr) as hr,
        case any_value(seasons.games_left_source)
            when 'played' then count(all_games.hr)
            when 'schedule' then count(*)
            else greatest(count(all_games.hr), round(any_value(
                (seasons.team_games + seasons.team_games_left) / seasons.teams
            )))
        end as games
    from all_games
    inner join {{ ref('int_seasons') }} as seasons on all_games.season = seasons.season
    group by all_games.season, all_games.team

),

franchises as (

    select * from {{ ref('int_teams') }}

),

history as (

    select
        past.season,
        franchises.franchise_id,
        {{ rate('past.hr * sum(past.games) over league', 'past.games * sum(past.hr) over league') }}
            as power,
        max(past.hr) over (order by past.season) as record_hr
    from {{ ref('feat_hr_forecast__team_seasons') }} as past
    left join franchises on past.season = franchises.season and past.team = franchises.team
    window league as (partition by past.season)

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
        team_seasons.team,
        count(team_games.hr)::integer as games,
        coalesce(sum(team_games.hr), 0)::integer as hr
    from dates
    inner join team_seasons on dates.season = team_seasons.season
    left join team_games
        on
            team_seasons.season = team_games.season
            and team_seasons.team = team_games.team
            and dates.as_of_date >= team_games.game_date
    group by all

)

select
    to_date.*,
    franchises.franchise_id,
    (team_seasons.games - to_date.games)::integer as games_left,
    history.power as last_season_power,
    records.record_hr::integer as record_hr,
    case when to_date.is_full_season then team_seasons.hr - to_date.hr end::integer as actual_hr
from to_date
inner join team_seasons on to_date.season = team_seasons.season and to_date.team = team_seasons.team
left join franchises on to_date.season = franchises.season and to_date.team = franchises.team
left join history
    on to_date.season = history.season + 1 and franchises.franchise_id = history.franchise_id
asof left join records on to_date.season > records.season
