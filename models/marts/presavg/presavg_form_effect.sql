{{ by_season() }}

with sums as (

    select
        season,
        unnest(form_test, recursive := true)  -- noqa: AL03
    from {{ ref('fit_presavg__games') }}
    where form_test is not null

)

select
    season,
    if(shuffle = 0, 'real', 'shuffled') as game_order,
    round(avg(at_bats))::integer as at_bats,
    {{ rate('sum(loss_saved)', 'sum(at_bats)') }} as log_loss_saved,
    {{ rate('sum(heat_by_surprise)', 'sum(heat_squared)') }} as carry_over
from sums
group by season, game_order
having sum(at_bats) > 0
