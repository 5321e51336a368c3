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
        last_number - row_count as gaps,
        -- Some feeds have no row for a no-pitch walk, so a whole game may have a few gaps.
        min(at_bat_number) = 1 and row_count >= 30 and gaps <= 8 as looks_whole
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
    )
    qualify not is_major and bool_or(is_major) over ()

),

-- Leaving out walks, or the late innings, can pass for one game but not on average.
game_exports as (

    select
        document,
        sum(gaps) <= 4 + 0.015 * sum(last_number)
        and (count(*) < 3 or avg(last_number) >= 62) as has_whole_games
    from export_games
    where looks_whole
    group by document

),

turns as (

    select
        exported.document,
        exported.game_pk,
        exported.at_bat_number,
        exported.pitcher,
        exported.p_throws,
        event_types.is_in_play,
        event_types.total_bases,
        exported.at_bat_number - lag(exported.at_bat_number) over (
            partition by exported.document, exported.game_pk, exported.batter
            order by exported.at_bat_number
        ) as wait
    from exported
    inner join event_types on exported.event = event_types.event
    anti join game_exports on exported.document = game_exports.document
    where event_types.is_plate_appearance

),

batter_exports as (

    select document
    from turns
    group by document
    having
        -- Not filtered by outcome,
        bool_or(not is_in_play)
        and bool_or(is_in_play and total_bases = 0)
        and bool_or(total_bases between 1 and 3)
        -- nor to one pitcher, one hand or the early innings,
        and count(distinct (game_pk, pitcher)) > 1.2 * count(distinct game_pk)
        and (count(distinct p_throws) != 1 or count(*) < 60)
        and max(at_bat_number) > 50
        -- and batters come up again without missing a turn, about 18 at-bat numbers later.
        and count(wait) >= 0.4 * count(*)
        and count_if(wait > 29) <= 0.04 * count(wait)

)

select
    export_games.document,
    export_games.recency,
    export_games.game_pk,
    export_games.row_count,
    export_games.gaps,
    export_games.looks_whole and coalesce(game_exports.has_whole_games, false) as is_whole_game,
    batter_exports.document is not null as is_batter_export,
    export_games.document in (select other_leagues.document from other_leagues) as is_other_league
from export_games
left join game_exports on export_games.document = game_exports.document
left join batter_exports on export_games.document = batter_exports.document
