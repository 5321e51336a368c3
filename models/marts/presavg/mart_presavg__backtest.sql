{{ config(materialized='ephemeral', contract={'enforced': false}) }}

-- Each row as it was published, beside what the batter did in his next game that season.
select
    games.*,  -- noqa: AM04
    {{ presavg_sample('games.season', 'seasons.is_simulated') }} as sample
from {{ ref('fit_presavg__games') }} as games
left join {{ ref('int_seasons') }} as seasons on games.season = seasons.season
where games.season_ab >= 50 and games.next_ab is not null and sample is not null
