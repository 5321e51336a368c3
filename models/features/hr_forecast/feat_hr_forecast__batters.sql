{% set weights = [0.8, 0.5, 0.35] %}

-- Each batter on the dates that teams are forecast from: his season so far, and the three before.
with to_date as (

    select * from {{ ref('feat_hr_forecast__batter_to_date') }}

),

history as (

    select * from {{ ref('feat_hr_forecast__batter_history') }}

),

barrels as (

    select * from {{ ref('feat_hr_forecast__batter_barrels') }}

),

-- Rounded, as a parallel sum's last digits vary from build to build.
earlier as (

    select
        history.player_id,
        history.season + weights.years_ago as season,
        {%- for column in ['pa', 'hr', 'expected_hr', 'bases_gained', 'pa_per_game'] %}
            round(sum(weights.weight * history.{{ column }}::double), 6) as {{ column }},
        {%- endfor %}
        round(sum(weights.weight * barrels.hr_owed), 6) as hr_owed,
        max(history.pa_per_game) filter (where weights.years_ago = 1) as last_pa_per_game
    from history
    cross join unnest({{ weights }}) with ordinality as weights (weight, years_ago)
    left join barrels
        on
            history.player_id = barrels.player_id
            and make_date(history.season, 12, 31) = barrels.as_of_date
    where history.season + weights.years_ago in (select to_date.season from to_date)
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
    {%- for column in [
        'season', 'as_of_date', 'player_id', 'team', 'games', 'games_left', 'games_played',
        'games_idle', 'pa', 'hr', 'bases_gained', 'pa_per_game_last_6', 'pa_per_game_last_18'
    ] %}
        to_date.{{ column }},
    {%- endfor %}
    teams.is_checkpoint,
    teams.keeps_distribution,
    batter_seasons.age,
    to_date.pa * sum(to_date.hr) over league / sum(to_date.pa) over league as expected_hr,
    coalesce(barrels.hr_owed, 0) + coalesce(earlier.hr_owed, 0) as hr_owed_by_barrels,
    {%- for column in ['pa', 'hr', 'expected_hr', 'bases_gained'] %}
        coalesce(earlier.{{ column }}, 0) as earlier_{{ column }},
    {%- endfor %}
    -- Absence from last season means 0 only if it is on record, under an id that could be his.
    case
        when
            records.season = to_date.season - 1
            and not (
                records.is_from_lahman and coalesce(players.retro_id, players.bbref_id) is null
            )
            then coalesce(earlier.last_pa_per_game, 0)
    end as pa_per_game_last_season,
    case
        when pa_per_game_last_season is not null
            then coalesce(earlier.pa_per_game, 0) / {{ weights | sum }}
    end as pa_per_game_earlier,
    records.record_hr::integer as record_hr,
    case when to_date.is_scored then batter_seasons.pa - to_date.pa end as actual_pa,
    case when to_date.is_scored then batter_seasons.hr - to_date.hr end as actual_remaining
from to_date
inner join {{ ref('feat_hr_forecast__teams') }} as teams
    on to_date.as_of_date = teams.as_of_date and to_date.team = teams.team
inner join {{ ref('int_batter_seasons') }} as batter_seasons
    on to_date.player_id = batter_seasons.player_id and to_date.season = batter_seasons.season
left join {{ ref('int_players') }} as players on to_date.player_id = players.player_id
left join barrels
    on to_date.as_of_date = barrels.as_of_date and to_date.player_id = barrels.player_id
left join earlier on to_date.player_id = earlier.player_id and to_date.season = earlier.season
asof left join records on to_date.season > records.season
window league as (partition by to_date.as_of_date)
