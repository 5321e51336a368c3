{{ config(materialized='ephemeral', contract={'enforced': false}) }}

-- Every batter has a curve. It is flat where none of his hits could be scored.
with batters as (

    select * from {{ ref('speed_iso_batter_seasons') }}

),

gains as (

    select * from {{ unbundle(ref('fit_speed_iso__hits'), 'curves') }}

),

speed_changes as (

    select distinct speed_change from gains

)

select
    batters.player_id,
    batters.player_name,
    batters.team,
    batters.season,
    batters.model,
    batters.sprint_speed,
    batters.ab,
    batters.iso,
    batters.predicted_iso,
    speed_changes.speed_change,
    coalesce(gains.gained_bases, 0) as gained_bases,
    coalesce(gains.second_error, 0) as second_error,
    coalesce(gains.third_error, 0) as third_error
from batters
cross join speed_changes
left join gains
    on
        batters.player_id = gains.player_id
        and batters.season = gains.season
        and batters.model = gains.model
        and speed_changes.speed_change = gains.speed_change
