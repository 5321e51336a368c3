-- A count of games gives nothing away once the season is over, so as_of cuts it later than totals.
select
    season,
    team,
    g
from {{ lahman_rows('lahman_teams', 'season') }}
where {{ is_major_league('league') }} and {{ through_as_of('make_date(season, 10, 15)') }}
