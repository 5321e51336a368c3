{% set windows = [6, 18] %}

-- Each batter on the dates that teams are forecast from. Only games with every batter's line
-- count as played; his team's other games, earlier ones too, count as left.
with games as (

    select * from {{ ref('games') }}
    where has_batter_lines

),

team_dates as (

    select
        season,
        game_date,
        unnest([home_team, away_team]) as team
    from games

),

batter_games as (

    select batter_games.*
    from {{ ref('batter_games') }} as batter_games
    semi join games on batter_games.game_id = games.game_id

),

history as (

    select * from {{ ref('int_batter_history') }}

),

teams as (

    select
        teams.*,
        list(team_dates.game_date order by team_dates.game_date desc)
        filter (where team_dates.game_date <= teams.as_of_date) as played,
        count(*) as games_with_lines
    from {{ ref('int_forecast_teams') }} as teams
    inner join team_dates on teams.season = team_dates.season and teams.team = team_dates.team
    group by all

),

dates as (

    select distinct
        season,
        as_of_date
    from teams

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
        sum(
            batter_games.h + batter_games.doubles + 2 * batter_games.triples + 3 * batter_games.hr
            + batter_games.bb + batter_games.hbp
        )::integer as bases_gained
    from dates
    inner join batter_games
        on dates.season = batter_games.season and dates.as_of_date >= batter_games.game_date
    group by dates.as_of_date, batter_games.player_id

),

with_team as (

    select
        teams.* exclude (hr, games, games_left, record_hr, last_season_power, actual_remaining),
        to_date.* exclude (as_of_date, team),
        len(teams.played) as games,
        teams.games + teams.games_left - len(teams.played) as games_left,
        -- The outcome is known only if the lines go on to the season's end.
        teams.actual_remaining is not null
        and teams.games_with_lines >= teams.games + teams.games_left as is_scored,
        {%- for games in windows %}
            teams.played[least({{ games }}, len(teams.played))] as start_of_{{ games }},
        {%- endfor %}
        len(list_filter(teams.played, lambda played: played > to_date.last_played)) as games_idle,
        to_date.pa * sum(to_date.hr) over league / sum(to_date.pa) over league as expected_hr
    from to_date
    inner join teams on to_date.as_of_date = teams.as_of_date and to_date.team = teams.team
    window league as (partition by to_date.as_of_date)

),

recent as (

    select
        with_team.as_of_date,
        with_team.player_id,
        {%- for games in windows %}
            sum(batter_games.pa) filter (
                where batter_games.game_date between with_team.start_of_{{ games }} and with_team.as_of_date
            ) / least({{ games }}, any_value(with_team.games)) as last_{{ games }},
        {%- endfor %}
        sum(batter_games.pa) as final_pa,
        sum(batter_games.hr) as final_hr
    from with_team
    inner join batter_games
        on with_team.player_id = batter_games.player_id and with_team.season = batter_games.season
    group by with_team.as_of_date, with_team.player_id

),

earlier as (

    select
        history.player_id,
        history.season + weights.years_ago as season,
        sum(weights.weight * history.hr)::double as hr,
        -- Rounded, as a parallel sum's last digits vary from build to build.
        round(sum(weights.weight * history.expected_hr), 6) as expected_hr,
        max(history.pa_per_game) filter (where weights.years_ago = 1) as pa_per_game
    from history
    cross join (values (1, 0.8), (2, 0.5), (3, 0.35)) as weights (years_ago, weight)
    group by all

),

records as (

    select
        season,
        bool_or(is_from_lahman) as is_from_lahman,
        max(max(hr)) over (order by season) as record_hr
    from history
    group by season

)

select
    with_team.* exclude (
        played, games_with_lines, is_scored, last_played, start_of_6, start_of_18
    ),
    batter_seasons.age,
    {%- for games in windows %}
        coalesce(recent.last_{{ games }}, 0) as pa_per_game_last_{{ games }},
    {%- endfor %}
    -- Absence from last season means 0 only if it is on record, under an id that could be his.
    case
        when
            records.season = with_team.season - 1
            and (coalesce(players.retro_id, players.bbref_id) is not null or not records.is_from_lahman)
            then coalesce(earlier.pa_per_game, 0)
    end as pa_per_game_last_season,
    coalesce(earlier.hr, 0) as earlier_hr,
    coalesce(earlier.expected_hr, 0) as earlier_expected_hr,
    records.record_hr::integer as record_hr,
    case when with_team.is_scored then recent.final_pa - with_team.pa end::integer as actual_pa,
    case when with_team.is_scored then recent.final_hr - with_team.hr end::integer
        as actual_remaining
from with_team
inner join recent
    on with_team.as_of_date = recent.as_of_date and with_team.player_id = recent.player_id
left join {{ ref('players') }} as players on with_team.player_id = players.player_id
left join {{ ref('batter_seasons') }} as batter_seasons
    on with_team.player_id = batter_seasons.player_id and with_team.season = batter_seasons.season
left join earlier on with_team.player_id = earlier.player_id and with_team.season = earlier.season
asof left join records on with_team.season > records.season
