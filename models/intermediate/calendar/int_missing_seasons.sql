-- Seasons after Lahman's last that the files do not fill, up to the latest that they reach.
with on_record as (

    select
        season,
        bool_or(is_complete) as is_complete
    from {{ ref('int_season_lines') }}
    where
        season not in (
            select seasons.season from {{ ref('int_seasons') }} as seasons
            where seasons.is_simulated or not seasons.is_major_league
        )
    group by season

),

calendar as (

    select unnest(generate_series(min(season), max(season)))::integer as season from on_record

)

select
    calendar.season,
    on_record.season is not null as is_partly_loaded
from calendar
left join on_record on calendar.season = on_record.season
where on_record.is_complete is not true
