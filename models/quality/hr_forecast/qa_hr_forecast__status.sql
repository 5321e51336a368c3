{{ config(materialized='ephemeral') }}

with seasons as (

    select * from {{ ref('int_seasons') }}

),

dates as (

    select * from {{ ref('feat_hr_forecast__dates') }}

),

facts as (

    select
        (select count(distinct dates.season) from dates) as seasons,
        (select max(dates.as_of_date) from dates) as latest_date,
        concat_ws(
            ' ',
            (
                select
                    'A full season is assumed for '
                    || string_agg(seasons.season, ', ' order by seasons.season)
                    || ': add its whole schedule, from Retrosheet or MLB.'
                from seasons
                where seasons.games_left_source = 'assumed_full_season'
            ),
            (
                select
                    'Games of ' || nullif(count(distinct missing.game_date), 0)
                    || ' day(s) are missing, the first on '
                    || min(missing.game_date) || ', and are forecast as if still to come: add them.'
                from {{ ref('int_missing_games') }} as missing
            ),
            (
                select
                    'The game logs of ' || nullif(count(distinct logs.season), 0)
                    || ' season(s) lack home runs, and are left out.'
                from {{ ref('team_games') }} as logs
                anti join seasons on logs.season = seasons.season
            ),
            (
                select 'Batters need Statcast days or Retrosheet event files.'
                where not exists (select 1 from {{ ref('feat_projections__to_date') }})
            ),
            (
                select
                    'No forecast falls on ' || string_agg(named.day, ', ' order by named.day)
                    || ', which forecast_distribution_dates names.'
                from unnest({{ var_list('forecast_distribution_dates', 'date') }}) as named (day)
                where named.day not in (select dates.as_of_date from dates)
            )
        ) as advice

)

select
    case when seasons = 0 then 'empty' when advice != '' then 'partial' else 'ok' end as status,
    case
        when seasons = 0
            then
                'Add whole games with their home runs: '
                || 'Retrosheet game logs or event files, or whole days of Statcast.'
        else trim(
            'Daily forecasts of ' || seasons || ' season(s), to ' || latest_date || '. ' || advice
        )
    end as reason
from facts
