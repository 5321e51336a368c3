{{ config(materialized='ephemeral', contract={'enforced': false}) }}

-- A batter with no sprint speed was scored at the league's only to give his curve a shape.
select
    predictions.*,
    hits.player_id,
    hits.season,
    hits.extra_bases
from {{ unbundle(ref('fit_speed_iso__hits'), 'hits') }} as predictions
inner join {{ ref('feat_speed_iso__hits') }} as hits
    on predictions.game_pk = hits.game_pk and predictions.at_bat_number = hits.at_bat_number
where hits.handling = 'modelled'
