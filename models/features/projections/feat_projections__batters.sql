-- noqa: disable=LT02
{{ by_season() }}

{% set skills = projection_skills() %}
{# This season's plate appearances against last season's, as those stood on opening day. #}
{% set season_weight = 1.4 %}
{# The league's season so far counts for half once it has this many plate appearances. #}
{% set steadying_pa = 20000 %}
{# His new club's park counts for half once he has played this many games. #}
{% set settling_games = 3 %}
{# The typical change in the league's home-run rate from one season to the next. #}
{% set league_doubt = 0.09 %}

-- Each batter on each date that he is projected from: his history, brought up to that date.
with to_date as (

    select
        *,
        games / (games + games_left) as progress,
        sum(pa) over league / (sum(pa) over league + {{ steadying_pa }}) as league_weight,
        sum({{ (skills | selectattr('name', '==', 'hr') | first).chances }})
        filter (where not is_pitcher) over league / league_games as contact_per_game,
        {%- for skill in skills %}
            {{ skill.events }} as {{ skill.name }}_events,
            if({{ skill.name }}_events is null, null, {{ skill.chances }})
                as {{ skill.name }}_chances,
            round({{ league_skill_rate(skill, 'league') }}, 9)
                as {{ skill.name }}_league{{ ',' if not loop.last }}
        {%- endfor %}
    from {{ ref('feat_projections__to_date') }}
    window league as (partition by as_of_date)

),

history as (

    select * from {{ ref('feat_projections__history') }}

),

seasons as (

    select * from {{ ref('feat_projections__seasons') }}

),

parks as (

    select * from {{ ref('feat_projections__parks') }}

),

players as (

    select * from {{ ref('int_players') }}

),

league as (

    select * from {{ unbundle(ref('fit_hr_forecast__league'), 'outlook') }}

),

in_season as (

    select
        {%- for column in [
            'season', 'as_of_date', 'player_id', 'team', 'is_pitcher', 'is_past_known',
            'is_checkpoint', 'keeps_distribution', 'games', 'games_left', 'games_idle',
            'games_played', 'pa', 'hr', 'pa_per_game_last_6', 'pa_per_game_last_18',
            'league_games_left', 'actual_pa', 'actual_hr'
        ] %}
            to_date.{{ column }},
        {%- endfor %}
        {%- for column in [
            'position', 'past_pa', 'past_games_played', 'pa_per_game_1_ago', 'pa_per_game_2_ago',
            'pa_per_game_3_ago'
        ] %}
            history.{{ column }},
        {%- endfor %}
        seasons.record_hr,
        {{ exact_age('to_date.season', 'players.birth_date') }} as age,
        to_date.games_played / (to_date.games_played + {{ settling_games }}) as settled,
        {%- for factor in ['hr_factor', 'hit_factor'] %}
            settled * coalesce(parks.earlier_{{ factor }}, history.{{ factor }}, 1)
            + (1 - settled) * coalesce(history.{{ factor }}, 1) as {{ factor }},
        {%- endfor %}
        {%- for column in ['contact_per_game'] + skills | map(attribute='league') | list %}
            coalesce(
                to_date.league_weight * to_date.{{ column }}
                + (1 - to_date.league_weight) * seasons.{{ column }},
                to_date.{{ column }},
                seasons.{{ column }}
            ) as {{ column }},
        {%- endfor %}
        {%- for skill in skills %}
            {%- set fading = 'power(%s, to_date.progress)' % skill.decay %}
            coalesce({{ fading }} * history.{{ skill.name }}_events, 0)
            + coalesce({{ season_weight }} * to_date.{{ skill.name }}_events, 0)
                as {{ skill.name }}_events,
            coalesce({{ fading }} * history.{{ skill.name }}_expected, 0) + coalesce(
                {{ season_weight }} * to_date.{{ skill.name }}_chances
                * to_date.{{ skill.league }}
                {%- if skill.park %} * coalesce(parks.earlier_{{ skill.park }}, 1){% endif %},
                0
            ) as {{ skill.name }}_expected,
        {%- endfor %}
        {%- for skill in projection_skills('to_date.actual_') %}
            {{ skill.events }} as actual_{{ skill.name }}_events,
            if(to_date.actual_pa is null, null, {{ skill.chances }})
                as actual_{{ skill.name }}_chances{{ ',' if not loop.last }}
        {%- endfor %}
    from to_date
    left join history on to_date.player_id = history.player_id and to_date.season = history.season
    left join seasons on to_date.season = seasons.season
    left join parks on to_date.season = parks.season and to_date.team = parks.team
    left join players on to_date.player_id = players.player_id

),

-- Home runs take their level from the league's forecast, which knows the calendar.
batters as (

    select
        in_season.* replace (league.league_rate_ahead / in_season.contact_per_game as hr_league),
        league.league_rate_ahead * in_season.league_games_left as league_hr_left,
        league.league_rate_variance
    from in_season
    inner join league on in_season.as_of_date = league.as_of_date::date

    union all by name

    select
        history.*,
        false as is_checkpoint,
        false as keeps_distribution,
        {{ league_doubt }} ^ 2 as league_rate_variance
    from history
    where history.is_projected and history.is_listed

),

contact as (

    select * from {{ ref('feat_projections__contact') }}

)

select *  -- noqa: RF02
from batters
left join contact using (season, as_of_date, player_id)  -- noqa: ST07
