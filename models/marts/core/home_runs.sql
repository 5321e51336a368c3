{{ by_season() }}

with turns as (

    select * from {{ ref('plate_appearances') }}
    where event = 'home_run'

),

games as (

    select * from {{ ref('int_all_games') }}

),

balls as (

    select * from {{ ref('int_statcast_plays') }}
    where event = 'home_run'

),

chances as (

    select * from {{ ref('xhr_batted_balls') }}
    where is_home_run

),

players as (

    select * from {{ ref('int_players') }}

),

teams as (

    select * from {{ ref('int_teams') }}

)

select
    turns.game_id,
    turns.game_type,
    turns.season,
    turns.game_date,
    turns.pa_number,
    turns.game_pk,
    turns.at_bat_number,
    turns.player_id,
    batters.player_name,
    turns.pitcher_id,
    pitchers.player_name as pitcher_name,
    turns.team,
    teams.team_name,
    turns.opponent,
    turns.is_home,
    games.park,
    turns.stand,
    turns.p_throws,
    turns.inning,
    turns.outs_before,
    turns.bases_before,
    turns.lead_before,
    turns.runs_on_play as runs,
    turns.re24,
    turns.win_probability_before,
    turns.leverage,
    turns.wpa,
    balls.hit_distance::double as distance,
    balls.launch_speed,
    balls.launch_angle,
    balls.spray_angle,
    balls.is_barrel,
    chances.xhr,
    chances.neutral_xhr
from turns
inner join games on turns.game_id = games.game_id
left join balls on turns.game_pk = balls.game_pk and turns.at_bat_number = balls.at_bat_number
left join chances on turns.game_pk = chances.game_pk and turns.at_bat_number = chances.at_bat_number
left join players as batters on turns.player_id = batters.player_id
left join players as pitchers on turns.pitcher_id = pitchers.player_id
left join teams on turns.team = teams.team and turns.season = teams.season
