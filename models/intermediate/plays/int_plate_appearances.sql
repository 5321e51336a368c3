{{ config(materialized='reused_view') }}
{{ by_season() }}

select
    plays.*,
    event_types.is_at_bat,
    event_types.is_in_play,
    event_types.total_bases
from {{ ref('int_plays') }} as plays
inner join {{ ref('event_types') }} as event_types on plays.event = event_types.event
where plays.is_plate_appearance
