-- What were Chris Davis's 53 home runs worth in 2013, and what would they have been in 1894?
select
    batters.player_name,
    batters.hr,
    seasons.season as valued_in,
    batters.hr * seasons.article_chain_value as article_runs,
    batters.hr * seasons.realistic_chain_value as realistic_runs
from {{ ref('hr_value_batter_seasons') }} as batters
cross join {{ ref('hr_value_seasons') }} as seasons
where
    batters.player_name = 'Chris Davis'
    and batters.season = 2013
    and seasons.season in (2013, 1894)
order by valued_in desc
