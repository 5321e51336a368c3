-- noqa: disable=LT02
{{ by_season(woba_weights='earlier', int_teams='to_date') }}

{% set counts = [
    'ab', 'h', 'doubles', 'triples', 'hr', 'bb', 'ibb', 'hbp', 'so', 'sf', 'r', 'rbi', 'sb'
] %}

with seasons as (

    select * from {{ ref('feat_projections__seasons') }}

),

batters as (

    select
        horizons.*,
        known.player_id,
        known.team,
        known.games,
        known.games_left,
        known.balls is not null or known.sprint_speed is not null as uses_statcast
    from {{ ref('feat_projections__batters') }} as known
    inner join {{ ref('feat_projections__horizons') }} as horizons
        on known.as_of_date = horizons.as_of_date
    where not known.is_pitcher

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
