-- noqa: disable=LT02
{{ by_season(
    feat_projections__lines=[-6, 0], feat_projections__parks=[-6, -1], int_teams=[-6, -1]
) }}

-- What was known of each batter on January 1 of a season: up to six earlier ones, ever fainter.
-- A finished season also has what he went on to do, and rows for its newcomers, to learn from.
-- Sums are rounded, as a parallel sum's last digits vary from build to build.
with lines as (

    select * from {{ ref('feat_projections__lines') }}

),

seasons as (

    select * from {{ ref('feat_projections__seasons') }}

),

lags as (

    select
        season,
        unnest(earlier_seasons) as earlier_season,
        generate_subscripts(earlier_seasons, 1) - 1 as lag
    from seasons

),

past as (

    select
        lines.player_id,
        lags.season,
        max(lines.season) as last_season,
        arg_max(lines.team, lines.season) as last_team,
        arg_max(lines.position, lines.season) as position,
        {%- for lag in range(3) %}
            -- NULL where that season is not on record.
            case
                when len(any_value(seasons.earlier_seasons)) > {{ lag }}
                    then max(if(lags.lag = {{ lag }}, lines.pa / lines.team_games, 0))
            end as pa_per_game_{{ lag + 1 }}_ago,
        {%- endfor %}
        round(sum(power(0.6, lags.lag) * lines.pa), 6) as past_pa,
        round(sum(power(0.6, lags.lag) * lines.games), 6) as past_games_played,
        {%- for skill in projection_skills() %}
            {%- for sum in ['events', 'expected'] %}
                round(sum(power({{ skill.decay }}, lags.lag) * lines.{{ skill.name }}_{{ sum }}), 6)
                    as {{ skill.name }}_{{ sum }},
            {%- endfor %}
        {%- endfor %}
        bool_or(lags.lag < 3) as is_listed
    from lags
    inner join seasons on lags.season = seasons.season
    inner join lines on lags.earlier_season = lines.season
    group by lines.player_id, lags.season

),

batters as (

    select
        coalesce(past.player_id, actual.player_id) as player_id,
        coalesce(past.season, actual.season) as season,
        past.* exclude (player_id, season),  -- noqa: RF02
        coalesce(past.position = 'P', actual.is_pitcher, false) as is_pitcher,
        {%- for skill in projection_skills() %}
            {%- for sum in ['events', 'chances', 'league'] %}
                actual.{{ skill.name }}_{{ sum }} as actual_{{ skill.name }}_{{ sum }},
            {%- endfor %}
        {%- endfor %}
        actual.pa as actual_pa
    from past
    full join lines as actual on past.player_id = actual.player_id and past.season = actual.season

),

teams as (

    select * from {{ ref('int_teams') }}

),

players as (

    select * from {{ ref('int_players') }}

),

parks as (

    select * from {{ ref('feat_projections__parks') }}

)

select
    batters.* replace (
        if(seasons.is_recorded, coalesce(batters.actual_pa, 0), null) as actual_pa,
        coalesce(batters.is_listed and not batters.is_pitcher, false) as is_listed
    ),
    make_date(batters.season, 1, 1) as as_of_date,
    {{ exact_age('batters.season', 'players.birth_date') }} as age,
    teams.franchise_id,
    seasons.season_games as games_left,
    seasons.hr_league * seasons.contact_per_game * seasons.teams * seasons.season_games
        as league_hr_left,
    seasons.is_projected,
    seasons.is_simulated,
    batters.last_team as team,
    true as is_past_known,
    {%- for column in [
        'games', 'games_idle', 'games_played', 'pa', 'hr', 'pa_per_game_last_6',
        'pa_per_game_last_18'
    ] %}
        0 as {{ column }},
    {%- endfor %}
    -- Nothing says where he will play. Most stay with their last club.
    {%- for factor in ['hr_factor', 'hit_factor'] %}
        power(coalesce(parks.{{ factor }}, 1), 0.75) as {{ factor }},
    {%- endfor %}
    {%- for skill in projection_skills() %}
        seasons.{{ skill.name }}_league{{ ',' if not loop.last }}
    {%- endfor %}
from batters
inner join seasons on batters.season = seasons.season
left join players on batters.player_id = players.player_id
left join teams on batters.last_season = teams.season and batters.last_team = teams.team
left join parks on batters.last_season = parks.season and batters.last_team = parks.team
