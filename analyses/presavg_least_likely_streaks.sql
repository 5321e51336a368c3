-- Was Dan Uggla's the least likely hitting streak? Each rank is 1 for the least likely.
select
    player_name,
    start_date,
    games,
    season_avg,
    rank() over (order by probability_at_season_avg) as rank_at_season_avg,
    round(1 / probability_at_season_avg) as one_in_at_season_avg,
    expected_avg,
    rank() over (order by probability) as rank_at_expected_avg,
    round(1 / probability) as one_in_at_expected_avg
from {{ ref('presavg_streaks') }}
qualify least(rank_at_season_avg, rank_at_expected_avg) <= 10
order by rank_at_season_avg
