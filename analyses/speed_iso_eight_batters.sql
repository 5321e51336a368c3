-- What do the article's eight batters of 2022 gain or lose in ISO as their speed changes?
select
    curves.player_name,
    curves.ab,
    curves.iso,
    curves.model,
    curves.speed_change,
    curves.sprint_speed,
    curves.predicted_iso,
    curves.iso_change,
    curves.iso_change_low,
    curves.iso_change_high
from {{ ref('speed_iso_curves') }} as curves
inner join {{ ref('players') }} as players on curves.player_id = players.player_id
where
    curves.season = 2022
    and players.mlbam_id in (
        519317,  -- Giancarlo Stanton
        656941,  -- Kyle Schwarber
        660670,  -- Ronald Acuña Jr.
        605141,  -- Mookie Betts
        608324,  -- Alex Bregman
        516782,  -- Starling Marte
        682998,  -- Corbin Carroll
        677951  -- Bobby Witt Jr.
    )
order by curves.player_name, curves.model, curves.speed_change
