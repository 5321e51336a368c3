{{ by_season() }}

-- The projections of batters who have played, seen as final totals.
with forecasts as (

    select * from {{ unbundle(ref('fit_projections__batters'), 'lines') }}

),

batters as (

    select * from {{ ref('feat_projections__batters') }}
    where games_played > 0

),

players as (

    select * from {{ ref('int_players') }}

)

select
    batters.season::integer as season,
    batters.as_of_date,
    batters.player_id,
    players.player_name,
    batters.team,
    batters.pa as pa_to_date,
    {{ final_total_columns('batters', 'forecasts', [30, 40, 50, 60]) }}
from batters
inner join forecasts
    on batters.as_of_date = forecasts.as_of_date::date and batters.player_id = forecasts.player_id
left join players on batters.player_id = players.player_id
order by batters.as_of_date, batters.player_id
