{% set days_ahead = 7 %}

with schedule as (

    select * from {{ ref('stg_mlb__schedule') }}

),

players as (

    select * from {{ ref('int_players') }}

),

latest as (

    select max(game_date) as game_date from {{ ref('int_games') }}
    where has_batter_lines

),

games as (

    select
        games.*,
        schedule.scheduled_innings,
        schedule.home_pitcher_id,
        schedule.away_pitcher_id
    from {{ ref('int_unplayed_games') }} as games
    left join schedule on games.game_pk = schedule.game_pk
    cross join latest
    where games.status = 'scheduled' and coalesce(games.game_date >= latest.game_date, true)
    qualify
        games.game_date < min(games.game_date) over (partition by games.season) + {{ days_ahead }}
        -- A later day is near at hand if it has a starter named: it is the results that are old.
        or bool_or(coalesce(schedule.home_pitcher_id, schedule.away_pitcher_id) is not null)
            over (partition by games.game_date)

)

{% for side, other in [('home', 'away'), ('away', 'home')] %}
    select
        games.season,
        games.game_id,
        games.game_pk,
        games.game_date,
        games.game_number,
        games.park,
        games.scheduled_innings,
        {{ side == 'home' }} as is_home,
        games.{{ side }}_team as team,
        games.{{ other }}_team as opponent,
        own.player_id as own_pitcher_id,
        opposing.player_id as named_pitcher_id
    from games
    left join players as own on games.{{ side }}_pitcher_id = own.mlbam_id
    left join players as opposing on games.{{ other }}_pitcher_id = opposing.mlbam_id
    {{ 'union all' if not loop.last }}
{% endfor %}
