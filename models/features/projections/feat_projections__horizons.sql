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

)

select
    season,
    make_date(season, 1, 1) as as_of_date,
    'preseason' as horizon,
    null::date as shown_date
from seasons
where is_projected
union all
select
    season,
    latest_date as as_of_date,
    'rest_of_season' as horizon,
    latest_date as shown_date
from under_way
union all
select
    season,
    make_date(season, 1, 1) as as_of_date,
    'rest_of_season' as horizon,
    opening.as_of_date as shown_date
from opening
