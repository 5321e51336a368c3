-- Apart from the schedule, so that a new line-up does not outdate the season's Statcast.
select distinct
    season,
    game_pk
from {{ source('mlb', 'mlb_schedule') }}
