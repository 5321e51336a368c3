{{ by_season() }}

select
    games.game_id,
    games.season,
    games.game_date,
    games.game_type,
    totals.retro_id,
    -- A second record for one pitcher could be a repeat or an addition.
    if(count(*) = 1, min(totals.earned_runs), null)::integer as earned_runs
from {{ source('retrosheet', 'retrosheet_earned_runs') }} as totals
{{ join_chosen_copy('totals') }}
group by all
