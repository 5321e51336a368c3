{{ by_season() }}

with batting_lines as (

    select
        player_id,
        game_id,
        {{ totals(batting_counts() + ['ci']) }},
        min(lineup_slot) as lineup_slot,
        min(team) as team
    from {{ ref('int_batter_team_games') }}
    group by player_id, game_id
    having sum(pa) > 0

),

games as (

    select * from {{ ref('int_games') }}

),

players as (

    select * from {{ ref('int_players') }}

),

sequenced as (

    select
        batting_lines.*,
        games.season,
        games.game_date,
        if(games.source = 'retrosheet_events', games.source, 'statcast') as source,
        (row_number() over to_date)::integer as game_seq,
        {{ rate('sum(batting_lines.h) over to_date', 'sum(batting_lines.ab) over to_date') }}
            as season_avg,
        -- Pooled, so that a game weighs as much as its at-bats.
        {{ rate('sum(batting_lines.h) over last_seven', 'sum(batting_lines.ab) over last_seven') }}
            as avg_7g
    from batting_lines
    inner join games on batting_lines.game_id = games.game_id
    window
        in_order as (
            partition by batting_lines.player_id, games.season
            order by games.game_date, games.game_number, games.game_id
        ),
        to_date as (in_order rows unbounded preceding),
        last_seven as (in_order rows 6 preceding)

)

select
    sequenced.*,
    players.player_name
from sequenced
left join players on sequenced.player_id = players.player_id
