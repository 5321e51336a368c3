-- noqa: disable=LT02
{% set counts = [
    'ab', 'h', 'doubles', 'triples', 'hr', 'bb', 'ibb', 'hbp', 'so', 'sf', 'r', 'rbi', 'sb'
] %}

with seasons as (

    select * from {{ ref('feat_projections__seasons') }}

),

under_way as (

    select
        season,
        latest_date
    from {{ ref('int_seasons') }}
    qualify season = max(season) over () and not is_finished

),

known as (

    select
        season,
        as_of_date,
        player_id,
        team,
        games,
        games_left,
        balls is not null or sprint_speed is not null as uses_statcast,
        dayofyear(as_of_date) = 1 as is_preseason
    from {{ ref('feat_projections__batters') }}
    where
        not is_pitcher
        and (is_preseason or as_of_date in (select under_way.latest_date from under_way))

),

-- Until the first game of a scheduled season, the rest of it is all of it.
opening as (

    select
        unplayed.season,
        {{ "date '%s'" % as_of_date() if as_of_date() else 'min(unplayed.game_date) - 1' }}
            as as_of_date
    from {{ ref('int_unplayed_games') }} as unplayed
    inner join seasons on unplayed.season = seasons.season
    where
        not seasons.is_recorded
        and unplayed.season > (
            select coalesce(max(loaded.season), 0) from {{ ref('int_seasons') }} as loaded
        )
    group by unplayed.season

),

batters as (

    select
        *,
        if(is_preseason, 'preseason', 'rest_of_season') as horizon,
        if(is_preseason, null, as_of_date) as shown_date
    from known
    union all
    select
        known.*,
        'rest_of_season' as horizon,
        opening.as_of_date as shown_date
    from known
    inner join opening on known.season = opening.season

),

per_turn as (

    select
        batters.*,
        'longball' as model,
        {%- for column in ['pa', 'pa_q10', 'pa_q90', 'hr_q10', 'hr_q90', 'woba_sd'] + counts %}
            fit.{{ column }}{{ ',' if not loop.last }}
        {%- endfor %}
    from batters
    inner join {{ unbundle(ref('fit_projections__batters'), 'lines') }} as fit
        on batters.as_of_date = fit.as_of_date::date and batters.player_id = fit.player_id

    union all by name

    -- Marcel knows nothing of the season under way, and is cut down to the games left.
    select
        batters.* replace (false as uses_statcast),
        'marcel' as model,
        marcel.pa * batters.games_left / case
            when seasons.season_games < 154 and not seasons.is_simulated then 162
            else batters.games + batters.games_left
        end as pa,
        {%- for column in counts %}
            marcel.{{ column }}_rate as {{ column }}{{ ',' if not loop.last }}
        {%- endfor %}
    from batters
    inner join seasons on batters.season = seasons.season
    inner join {{ ref('int_marcel') }} as marcel
        on batters.season = marcel.season and batters.player_id = marcel.player_id

),

weights as (

    select * from {{ ref('woba_weights') }}

),

rates as (

    select
        per_turn.*,
        {{ slash_line('per_turn') }},
        {{ woba('per_turn', 'weights') }} as woba
    from per_turn
    asof left join weights on per_turn.season > weights.season

),

teams as (

    select * from {{ ref('int_teams') }}

),

-- His last club may have changed its code since, as OAK did to ATH.
renamed as (

    select
        later.season,
        earlier.team as earlier_team,
        min(later.team) as team
    from teams as later
    inner join teams as earlier
        on later.franchise_id = earlier.franchise_id and later.season > earlier.season
    anti join teams as kept on earlier.team = kept.team and later.season = kept.season
    group by later.season, earlier.team

)

select
    rates.player_id,
    players.player_name,
    coalesce(renamed.team, rates.team) as team,
    rates.season::integer as season,
    rates.horizon,
    rates.model,
    rates.shown_date as as_of_date,
    {{ age_in('rates.season', 'players.birth_date') }} as age,
    rates.pa,
    {%- for column in counts %}
        rates.pa * rates.{{ column }} as {{ column }},
    {%- endfor %}
    {%- for column in ['avg', 'obp', 'slg', 'woba', 'pa_q10', 'pa_q90', 'hr_q10', 'hr_q90'] %}
        rates.{{ column }},
    {%- endfor %}
    case
        when rates.woba_sd is not null then greatest(rates.woba - {{ z_80() }} * rates.woba_sd, 0)
    end as woba_q10,
    rates.woba + {{ z_80() }} * rates.woba_sd as woba_q90,
    rates.uses_statcast,
    seasons.is_simulated
from rates
inner join seasons on rates.season = seasons.season
left join renamed on rates.season = renamed.season and rates.team = renamed.earlier_team
left join {{ ref('int_players') }} as players on rates.player_id = players.player_id
order by rates.season, rates.horizon, rates.model, rates.player_id
