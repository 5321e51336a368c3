{{ by_season() }}

with lines as (

    select * from {{ ref('int_batting_lines') }}
    where is_shown and game_type = 'regular'

),

players as (

    select * from {{ ref('int_players') }}

),

teams as (

    select * from {{ ref('int_teams') }}

),

parks as (

    select * from {{ ref('int_team_park_factors') }}

),

weights as (

    select * from {{ ref('woba_weights') }}

),

stints as (

    select
        player_id,
        season,
        team,
        source,
        row_number() over (
            partition by player_id, season order by max(team_order), team
        )::integer as team_seq,
        bool_and(is_complete) as is_complete,
        sum(coalesce(rbi, rbi_at_least))::integer as rbi_at_least,
        {{ totals(['games'] + batting_counts()) }}
    from lines
    group by player_id, season, team, source
    -- Lahman lists every pitcher.
    having max(greatest(pa, r, sb, cs)) > 0

)

select
    stints.*,
    players.player_name,
    teams.team_name,
    teams.franchise_id,
    parks.park_factor,
    {{ slash_line('stints') }},
    {{ woba('stints', 'weights') }} as woba,
    {{ wrc_plus('woba', 'parks.park_factor', 'weights') }} as wrc_plus
from stints
left join players on stints.player_id = players.player_id
left join teams on stints.team = teams.team and stints.season = teams.season
left join parks on stints.team = parks.team and stints.season = parks.season
left join weights on stints.season = weights.season
