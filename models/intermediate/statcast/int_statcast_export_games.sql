-- What each export holds of each game. A search can be filtered by anything, and the file does
-- not say by what, so it is judged by the at-bat numbers and outcomes that are in it.
with exported as (

    select * from {{ ref('stg_savant__plate_appearances') }}

),

event_types as (

    select * from {{ ref('event_types') }}

),

export_games as (

    select
        document,
        recency,
        game_pk,
        count(*) as row_count,
        max(at_bat_number) as last_number,
        max(inning) as last_inning,
        last_number - row_count as gaps,
        -- Some feeds have no row for a no-pitch walk, so a whole game may have a few gaps.
        min(at_bat_number) = 1 and row_count >= 30 and gaps <= 8
        and coalesce(last_inning >= 5, true) as looks_whole,
        -- As a download made during the game does.
        last_number < max(max(at_bat_number)) over (partition by game_pk) - 2 as stops_early,
        min(is_bottom) = max(is_bottom) as is_one_side
    from exported
    group by document, recency, game_pk

),

major_league_teams as (

    select team from {{ ref('home_parks') }}
    union
    select alias as team from {{ ref('team_aliases') }}

),

-- Savant's minor-league search gives the same columns and game type, and some of the same batters.
other_leagues as (

    select document
    from (
        select
            exported.document,
            exported.season,
            avg((exported.home_team in (select teams.team from major_league_teams as teams))::int)
            > 0.5 as is_major
        from exported
        group by exported.document, exported.season
    ) as seasons
    qualify not is_major and bool_or(is_major) over ()

),

-- Leaving out walks, relievers or the late innings can pass for one game, but not on average.
game_exports as (

    select
        document,
        count_if(looks_whole) >= 0.5 * count_if(not is_one_side)
        and sum(gaps - 0.015 * last_number) filter (looks_whole) <= 4
        and (
            count_if(looks_whole) < 3
            -- Double-headers had seven innings in 2020 and 2021.
            or avg(last_number) filter (looks_whole) >= if(max(last_inning) >= 9, 55, 62)
            and coalesce(max(last_inning) >= 9, true)
        ) as has_whole_games
    from export_games
    group by document
    having bool_or(looks_whole)

),

-- What could be whole batters. An export of several teams has both kinds: the games between
-- them, and one side of each of their other games.
other_games as (

    select export_games.*
    from export_games
    left join game_exports on export_games.document = game_exports.document
    where
        game_exports.document is null
        or (game_exports.has_whole_games and export_games.is_one_side)

),

turns as (

    select
        exported.document,
        exported.game_pk,
        exported.at_bat_number,
        exported.inning,
        exported.pitcher,
        exported.p_throws,
        exported.event,
        event_types.is_in_play,
        event_types.total_bases,
        lead(exported.at_bat_number) over in_order - exported.at_bat_number as wait,
        -- A starter first bats within about 25 at-bat numbers.
        min(exported.at_bat_number) over in_order <= 25 as is_starter
    from exported
    inner join event_types on exported.event = event_types.event
    semi join other_games
        on exported.document = other_games.document and exported.game_pk = other_games.game_pk
    where event_types.is_plate_appearance
    window in_order as (
        partition by exported.document, exported.game_pk, exported.batter
        order by exported.at_bat_number
    )

),

batter_exports as (

    select document
    from turns
    group by document
    having
        -- Not filtered by outcome, as far as this many turns can show,
        bool_or(not is_in_play)
        and bool_or(is_in_play and total_bases = 0)
        and (bool_or(total_bases between 1 and 3) or count(*) < 30)
        and (bool_or(event = 'walk') and bool_or(event = 'strikeout') or count(*) < 120)
        and (bool_or(event = 'home_run') or count(*) < 2000)
        -- nor to one pitcher or one hand,
        and count(distinct [game_pk, pitcher]) > 1.2 * count(distinct game_pk)
        and (count(distinct p_throws) != 1 or count(*) < 60)
        -- nor to the late innings or the early ones: a starter's last turn is about number 65,
        and count_if(is_starter and wait is not null) >= 0.5 * count(wait)
        and avg(at_bat_number) filter (is_starter and wait is null)
        >= 55 - 40 / sqrt(count_if(is_starter and wait is null))
        and (coalesce(max(inning) >= 9, true) or count(*) < 120)
        -- and batters come up again without missing a turn, about 18 at-bat numbers later.
        and count(wait) >= 0.25 * count(*)
        and count_if(wait > 29) <= 0.04 * count(wait)

)

select
    export_games.document,
    export_games.recency,
    export_games.game_pk,
    export_games.row_count,
    export_games.gaps,
    export_games.looks_whole
    and not export_games.stops_early
    and coalesce(game_exports.has_whole_games, false) as is_whole_game,
    batter_exports.document is not null as is_batter_export,
    export_games.document in (select other_leagues.document from other_leagues) as is_other_league
from export_games
left join game_exports on export_games.document = game_exports.document
left join other_games
    on export_games.document = other_games.document and export_games.game_pk = other_games.game_pk
left join batter_exports on other_games.document = batter_exports.document
