{{ by_season() }}

with hands as (

    select * from {{ ref('stg_retrosheet__rosters') }}

)

select
    plays.game_id,
    plays.play_number,
    plays.pa_number,
    plays.is_last_play,
    games.season,
    games.game_date,
    games.game_type,
    plays.batter_retro_id,
    plays.charged_retro_id,
    plays.pitcher_retro_id,
    plays.charged_pitcher_retro_id,
    coalesce(plays.pitcher_hand, nullif(pitchers.throws, 'B')) as p_throws,
    coalesce(
        plays.batter_hand,
        -- A switch hitter stands opposite the pitcher's arm.
        case
            when batters.bats <> 'B' then batters.bats
            when batters.bats = 'B' and p_throws = 'L' then 'R'  -- noqa: RF02
            when batters.bats = 'B' and p_throws = 'R' then 'L'  -- noqa: RF02
        end
    ) as stand,
    plays.lineup_slot::integer as lineup_slot,
    plays.inning::integer as inning,
    plays.is_bottom,
    plays.is_home,
    if(plays.is_home, games.home_team, games.away_team) as batting_team,
    plays.away_score,
    plays.home_score,
    plays.event,
    plays.event_code::integer as event_code,
    plays.is_plate_appearance,
    plays.is_at_bat,
    plays.outs_before,
    plays.bases_before::integer as bases_before,
    plays.outs_on_play::integer as outs_on_play,
    plays.bases_after::integer as bases_after,
    plays.runs_on_play::integer as runs_on_play,
    plays.rbi::integer as rbi,
    {% for base, bit in [(1, 1), (2, 2), (3, 4)] %}
        plays.runner_{{ base }}_retro_id,
        plays.runner_{{ base }}_destination::integer as runner_{{ base }}_destination,
        plays.runner_{{ base }}_pitcher_retro_id,
        plays.stealing & {{ bit }} > 0 as runner_{{ base }}_sb,
        plays.caught_stealing & {{ bit }} > 0 as runner_{{ base }}_cs,
    {% endfor %}
    plays.batter_destination::integer as batter_destination
from {{ source('retrosheet', 'retrosheet_plays') }} as plays
{{ join_chosen_copy('plays') }}
left join hands as batters
    on
        plays.season = batters.season
        and plays.batter_retro_id = batters.retro_id
        and if(plays.is_home, games.home_team, games.away_team) = batters.team
left join hands as pitchers
    on
        plays.season = pitchers.season
        and plays.pitcher_retro_id = pitchers.retro_id
        and if(plays.is_home, games.away_team, games.home_team) = pitchers.team
