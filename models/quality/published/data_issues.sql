with balls as (

    select
        season,
        count_if(not is_tracked) as untracked,
        count_if(is_imputed) as imputed,
        count_if(spray_angle is null) as unlocated
    from {{ ref('batted_balls') }}
    group by season

),

ball_issues as (

    select
        season,
        unnest(['untracked_balls', 'imputed_balls', 'balls_without_coordinates']) as issue,
        unnest([untracked, imputed, unlocated]) as row_count,
        unnest([
            'Batted balls with no launch speed or angle. They count as batted balls, not barrels.',
            'Batted balls whose launch values look filled in. No model learns from them.',
            'Batted balls with no direction. They count as batted balls, not as pulled.'
        ]) as detail
    from balls

),

missing_spans as (

    select
        season,
        min(game_date) as first_date,
        count(*) as days,
        sum(games) as games,
        bool_or(is_estimate) as is_estimate,
        strftime(first_date, '%b %-d')
        || if(days > 1, strftime(max(game_date), ' to %b %-d'), '') as dates
    from (
        select
            season,
            game_date,
            sum(games) / 2 as games,
            bool_or(is_estimate) as is_estimate,
            game_date - (row_number() over (order by game_date))::integer as span
        from {{ ref('int_missing_games') }}
        group by season, game_date
    )
    group by season, span

),

missing_days as (

    select
        season,
        ceil(sum(games)) as row_count,
        format(
            'No file has some or all of the games of {} day(s): {}.',
            sum(days)::integer,
            string_agg(dates, ', ' order by first_date)
        ) || if(bool_or(is_estimate), ' That is an estimate; a schedule would make it exact.', '')
            as detail
    from missing_spans
    group by season

),

issues as (

    select
        *,
        'warning' as severity,
        'missing_days' as issue,
        'files' as source
    from missing_days
    union all by name
    select
        'warning' as severity,
        'missing_seasons' as issue,
        'files' as source,
        min(season) as season,
        count(*) as row_count,
        'Neither Lahman nor the files have the batters of '
        || string_agg(season, ', ' order by season)
        || ', so careers lack those games. Add their Statcast days, their event files or a newer '
        || 'Lahman.' as detail
    from {{ ref('int_missing_seasons') }}
    where not is_partly_loaded
    having count(*) > 0
    union all by name
    select
        'warning' as severity,
        'no_register' as issue,
        'statcast' as source,
        count(*) as row_count,
        count(*) || ' batter(s) cannot be matched with their seasons in Lahman, so careers and '
        || 'forecasts take them for newcomers. Run `longball fetch --source register`.' as detail
    from {{ ref('int_unmatched_batters') }}
    having count(*) > 0
    union all by name
    select
        'warning' as severity,
        'only_postseason' as issue,
        'files' as source,
        count(*) as row_count,
        'Every loaded game is a postseason game. They are in plate_appearances, home_runs and '
        || 'batter_postseasons, but the layers need regular-season games.' as detail
    from {{ ref('int_all_games') }}
    having bool_and(game_type = 'postseason')
    union all by name
    select
        severity,
        issue,
        'files' as source,
        document,
        "rows" as row_count,  -- noqa: RF06
        detail
    from {{ ref('stg_files__notes') }}
    union all by name
    select
        *,
        'retrosheet' as source
    from {{ ref('qa_files__retrosheet_issues') }}
    union all by name
    select
        *,
        'statcast' as source
    from {{ ref('qa_files__export_issues') }}
    union all by name
    select
        *,
        'info' as severity,
        'statcast' as source
    from ball_issues
    where row_count > 0
    union all by name
    select * from {{ ref('qa_files__disagreements') }}

)

select
    (row_number() over (
        order by severity desc, issue asc, season asc, document asc, game_id asc, detail asc
    ))::integer as issue_number,
    severity,
    issue,
    source,
    season::integer as season,
    document,
    game_id,
    row_count::integer as row_count,
    detail
from issues
