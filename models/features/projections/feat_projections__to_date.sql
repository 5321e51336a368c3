-- noqa: disable=LT02
{{ by_season() }}

-- A batter's season up to each date that teams are forecast from, and what he did after it. Only
-- games with every batter's line count as played; his team's other games count as left.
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
        {%- for column in ['franchise_id', 'is_checkpoint', 'keeps_distribution'] %}
            any_value(teams.{{ column }}) as {{ column }},
        {%- endfor %}
        any_value(teams.games + teams.games_left) as season_games,
        -- The outcome is known only if the lines go on to the season's end.
        any_value(teams.actual_hr) is not null and count(*) >= season_games as is_scored,
        coalesce(list_sort(
            list(team_dates.game_date) filter (where team_dates.game_date <= teams.as_of_date),
            'desc'
        ), []) as played
    from {{ ref('feat_hr_forecast__teams') }} as teams
    left join team_dates on teams.season = team_dates.season and teams.team = team_dates.team
    group by teams.season, teams.as_of_date, teams.team

),

dates as (

    select
        season,
        as_of_date,
        is_checkpoint,
        keeps_distribution,
        sum(len(played))::integer as league_games,
        sum(season_games - len(played))::integer as league_games_left,
        max(season_games) as season_games
    from teams
    group by season, as_of_date, is_checkpoint, keeps_distribution

),

batter_games as (

    select batter_games.*
    from {{ ref('int_batter_games') }} as batter_games
    semi join games on batter_games.game_id = games.game_id

),

batted as (

    select
        dates.season,
        dates.as_of_date,
        batter_games.player_id,
        arg_max(batter_games.team, batter_games.game_seq) as team,
        max(batter_games.game_date) as last_played,
        count(*) as games_played,
        {%- for count in batting_counts() %}
            {{ total('batter_games.' ~ count) }} as {{ count }}{{ ',' if not loop.last }}
        {%- endfor %}
    from dates
    inner join batter_games
        on dates.season = batter_games.season and dates.as_of_date >= batter_games.game_date
    group by dates.season, dates.as_of_date, batter_games.player_id

),

history as (

    select * from {{ ref('feat_projections__history') }}
    where last_season is not null

),

-- Without the register, Statcast's batters cannot be matched with their past in Lahman.
matched as (

    select
        batted.as_of_date,
        weighted_avg((history.player_id is not null)::integer, batted.pa) > 0.5 as is_past_known
    from batted
    left join history on batted.player_id = history.player_id and batted.season = history.season
    group by batted.as_of_date

),

-- A batter of recent seasons who has yet to play is counted with his last club.
waiting as (

    select
        dates.season,
        dates.as_of_date,
        history.player_id,
        coalesce(teams.team, history.last_team) as team
    from dates
    inner join matched on dates.as_of_date = matched.as_of_date
    inner join history on dates.season = history.season
    left join teams
        on dates.as_of_date = teams.as_of_date and history.franchise_id = teams.franchise_id
    anti join batted
        on dates.as_of_date = batted.as_of_date and history.player_id = batted.player_id
    where matched.is_past_known and history.is_listed

),

batters as (

    select * from batted
    union all by name
    select * from waiting

),

with_team as (

    select
        batters.*,
        dates.is_checkpoint,
        dates.keeps_distribution,
        dates.league_games,
        dates.league_games_left,
        coalesce(teams.is_scored, false) as is_scored,
        coalesce(len(teams.played), 0) as games,
        coalesce(teams.season_games, dates.season_games) - games as games_left,
        {%- for window in [6, 18] %}
            teams.played[least({{ window }}, games)] as start_of_{{ window }},
        {%- endfor %}
        games - coalesce(
            len(list_filter(teams.played, lambda day: day <= batters.last_played)), 0  -- noqa: RF02
        ) as games_idle
    from batters
    inner join dates on batters.as_of_date = dates.as_of_date
    left join teams on batters.as_of_date = teams.as_of_date and batters.team = teams.team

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

),

totals as (

    select
        season,
        player_id,
        {{ totals(batting_counts()) }}
    from batter_games
    group by season, player_id

),

positions as (

    select * from {{ ref('int_positions') }}

)

select
    with_team.season,
    with_team.as_of_date,
    with_team.player_id,
    with_team.team,
    matched.is_past_known,
    coalesce(coalesce(history.position, positions.position) = 'P', false) as is_pitcher,
    with_team.is_checkpoint,
    with_team.keeps_distribution,
    with_team.league_games,
    with_team.league_games_left,
    with_team.games::integer as games,
    with_team.games_left::integer as games_left,
    with_team.games_idle::integer as games_idle,
    coalesce(with_team.games_played, 0)::integer as games_played,
    {%- for window in [6, 18] %}
        coalesce(recent.pa_{{ window }}, 0) / greatest(least({{ window }}, with_team.games), 1)
            as pa_per_game_last_{{ window }},
    {%- endfor %}
    {%- for count in batting_counts() %}
        if(with_team.games_played is null, 0, with_team.{{ count }}) as {{ count }},
        case
            when with_team.is_scored
                then coalesce(totals.{{ count }}, 0) - coalesce(with_team.{{ count }}, 0)
        end as actual_{{ count }}{{ ',' if not loop.last }}
    {%- endfor %}
from with_team
inner join matched on with_team.as_of_date = matched.as_of_date
left join recent
    on with_team.as_of_date = recent.as_of_date and with_team.player_id = recent.player_id
left join totals on with_team.player_id = totals.player_id and with_team.season = totals.season
left join history on with_team.player_id = history.player_id and with_team.season = history.season
left join positions
    on with_team.player_id = positions.player_id and with_team.season = positions.season
