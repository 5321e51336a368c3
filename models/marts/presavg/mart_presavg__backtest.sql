{{ config(materialized='ephemeral', contract={'enforced': false}) }}

with samples as (

    {{ presavg_samples() }}

)

-- Each row as it was published, beside what the batter did in his next game that season.
select
    games.*,
    samples.sample
from {{ ref('fit_presavg__games') }} as games
inner join samples on games.season = samples.season
where games.season_ab >= 50 and games.next_ab is not null
