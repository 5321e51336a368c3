with venues as (

    select * from {{ ref('mlb_venues') }}

),

listings as (

    select
        games.*,
        dense_rank() over (order by {{ newest_file_first() }}) as file_age,
        games.status like 'Postponed%' as is_postponed,
        -- A rain-out's old day and a suspended game's second day also list the game.
        games.listed_date = games.game_date as is_on_its_day,
        -- A file that was asked for pitchers and names none for this game says that none is set.
        bool_or(coalesce(games.home_pitcher_id, games.away_pitcher_id) is not null)
            over (partition by games.file_id)
            as names_pitchers
    from {{ source('mlb', 'mlb_schedule') }} as games
    inner join {{ source('files', 'files') }} as files on games.file_id = files.file_id

),

-- The newest file sets the date, except that a finished game stays finished.
on_latest_date as (

    select * from listings
    qualify game_date = first_value(game_date) over (
        partition by game_pk order by is_final desc, file_age asc, is_postponed asc, listed_date asc
    )

),

ranked as (

    select
        *,
        row_number() over (
            partition by game_pk order by is_on_its_day desc, file_age asc, is_postponed asc
        ) as plan_rank,
        row_number() over (
            partition by game_pk
            order by
                is_final desc, is_postponed and not is_on_its_day asc,
                file_age asc, listed_date desc
        ) as result_rank
    from on_latest_date

),

-- arg_min skips nulls, so a file that lacks a field erases nothing.
merged as (

    select
        game_pk,
        season,
        game_date,
        {% for column in [
            'game_type', 'game_number', 'starts_at', 'scheduled_innings',
            'home_team_id', 'away_team_id', 'venue_id',
        ] %}
            arg_min({{ column }}, plan_rank) as {{ column }},
        {% endfor %}
        arg_min_null(venue_name, plan_rank) filter (venue_id is not null) as venue_name,
        {% for side in ['home', 'away'] %}
            arg_min({{ side }}_score, result_rank) filter (is_final) as {{ side }}_score,
            {% for column in ['pitcher_id', 'pitcher_name'] %}
                arg_min_null({{ side }}_{{ column }}, plan_rank)
                filter (names_pitchers and is_on_its_day) as {{ side }}_{{ column }},
            {% endfor %}
            {% for column in ['lineup_ids', 'lineup_names'] %}
                arg_min({{ side }}_{{ column }}, plan_rank)
                filter (is_on_its_day) as {{ side }}_{{ column }},
            {% endfor %}
        {% endfor %}
        arg_min(status, result_rank) as status,
        bool_or(is_final) as is_final
    from ranked
    group by game_pk, season, game_date

),

coded as (

    select
        *,
        {{ team_code('merged.home_team_id', 'merged.season') }} as home_team,
        {{ team_code('merged.away_team_id', 'merged.season') }} as away_team,
        regexp_matches(merged.status, '^(Postponed|Cancel|Forfeit)') as is_called_off,
        {{ through_as_of('merged.game_date') }} as is_past,
        -- A backtest forecasts the next day's games given their line-ups and starters.
        {{ through_as_of('merged.game_date - 1') }} as is_announced
    from merged

)

select
    coded.game_pk,
    coded.season,
    coded.game_type,
    coded.game_date,
    coded.game_number,
    coded.starts_at,
    coded.scheduled_innings,
    coded.home_team,
    coded.away_team,
    coded.venue_id,
    coalesce(by_id.park, by_name.park, 'MLB' || coded.venue_id) as park,
    coalesce(coded.venue_name, by_id.park_name) as park_name,
    {% for side in ['home', 'away'] %}
        case when coded.is_past then coded.{{ side }}_score end as {{ side }}_score,
        {% for column in ['pitcher_id', 'pitcher_name', 'lineup_ids', 'lineup_names'] %}
            case
                when coded.is_announced and not coded.is_called_off
                    then coded.{{ side }}_{{ column }}
            end as {{ side }}_{{ column }},
        {% endfor %}
    {% endfor %}
    case when coded.is_past or coded.is_called_off then coded.status else 'Scheduled' end as status,
    coded.is_final and coded.is_past as is_final,
    coded.is_called_off
from coded
left join venues as by_id on coded.venue_id = by_id.venue_id
left join venues as by_name on coded.venue_name = by_name.park_name
where
    coded.game_type = 'regular'
    -- Until a series is set, its games are listed between stand-ins such as "AL Higher Seed".
    or (coded.is_announced and not regexp_matches(coded.home_team || coded.away_team, '\d'))
