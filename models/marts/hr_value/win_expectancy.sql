{{ by_season() }}

select
    season::integer as season,
    game_type::varchar as game_type,
    inning::integer as inning,
    is_bottom,
    outs::integer as outs,
    bases::integer as bases,
    batting_lead::integer as batting_lead,
    win_probability,
    if(isnan(leverage), null, leverage) as leverage
from {{ ref('fit_hr_value__wins') }}
