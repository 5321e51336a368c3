-- What was Dan Uggla's chance of a hit, game by game, through his slump and streak of 2011?
select
    game_date,
    ab,
    h,
    ov_avg,
    window_avg,
    rec_avg,
    rec_avg_sd,
    pres_avg,
    hit_probability,
    game_hit_probability
from {{ ref('presavg_batter_games') }}
where season = 2011 and player_name = 'Dan Uggla'
order by game_seq
