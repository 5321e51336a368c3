-- Batters' games that can be counted though the exports lack the rest of the game: those of a
-- batter's or a team's export, and those of a balls-in-play export beside the event files.
-- An export is judged as a whole, across its seasons, so this model cannot go by season.
with games as (

    select * from {{ ref('int_statcast_games') }}

),

players as (

    select * from {{ ref('int_players') }}

),

event_types as (

    select * from {{ ref('event_types') }}

),

exported as (

    select * from {{ ref('stg_savant__plate_appearances') }}

),

partial_exports as (

    select distinct exported.document
    from exported
    semi join games on exported.game_pk = games.game_pk and games.fault = 'missing_turns'

),

turns as (

    select
        exported.*,
        games.game_id,
        players.player_id,
        event_types.is_in_play,
        event_types.total_bases,
        -- An export with most of a game's turns was not a search for batters.
        count(*) over in_game < 0.8 * max(exported.at_bat_number) over in_game as is_of_batters,
        lead(exported.at_bat_number) over in_order - exported.at_bat_number as wait,
        -- A starter first bats within about 25 at-bat numbers.
        min(exported.at_bat_number) over in_order <= 25 as is_starter
    from exported
    semi join partial_exports on exported.document = partial_exports.document
    inner join games on exported.game_pk = games.game_pk
    inner join players on exported.batter = players.mlbam_id
    inner join event_types on exported.event = event_types.event and event_types.is_plate_appearance
    window
        in_game as (partition by exported.document, exported.game_pk),
        in_order as (
            partition by exported.document, exported.game_pk, exported.batter
            order by exported.at_bat_number
        )

),

exports as (

    select
        document,
        season,
        min(game_date) as first_date,
        max(game_date) as last_date,
        count(*) filter (event != 'intentional_walk') as turns,
        count_if(is_in_play) as balls,
        count(distinct stand) = 1 as is_one_side,
        season < 2017 or bool_or({{ is_signalled_walk() }}) as is_ibb_known
    from turns
    group by document, season

),

batters as (

    select distinct
        turns.document,
        exports.season,
        turns.player_id
    from turns
    inner join exports on turns.document = exports.document

),

listed_games as (

    select distinct
        document,
        game_id
    from turns

),

accounts as (

    select
        game_id,
        game_date,
        season,
        player_id,
        event,
        null as stand,
        true as is_from_events
    from {{ ref('int_retrosheet_plays') }}
    where is_whole_game and season in (select exports.season from exports)
    union all by name
    select
        games.game_id,
        games.game_date,
        games.season,
        players.player_id,
        events.event,
        events.stand,
        false as is_from_events
    from {{ ref('int_statcast_events') }} as events
    inner join games on events.game_pk = games.game_pk
    inner join players on events.batter = players.mlbam_id
    where events.season in (select exports.season from exports)

),

-- What the event files, and all the exports together, give a batter in a game.
known as (

    select
        accounts.game_id,
        accounts.game_date,
        accounts.season,
        accounts.player_id,
        greatest(
            count(*) filter (accounts.is_from_events and accounts.event != 'intentional_walk'),
            count(*) filter (not accounts.is_from_events and accounts.event != 'intentional_walk')
        ) as turns,
        sum(event_types.is_in_play::integer) filter (accounts.is_from_events) as balls,
        count(*) filter (event_types.is_in_play and not accounts.is_from_events) as exported_balls
    from accounts
    inner join event_types on accounts.event = event_types.event and event_types.is_plate_appearance
    group by all

),

compared as (

    select
        exports.document,
        known.*,
        listed_games.game_id is not null as is_listed,
        exports.turns < 0.99 * sum(known.turns) filter (is_listed) over export as lacks_turns,
        exports.balls >= 0.99 * sum(known.balls) filter (is_listed) over export as has_all_balls
    from exports
    inner join batters on exports.document = batters.document and exports.season = batters.season
    inner join known
        on
            batters.player_id = known.player_id
            and batters.season = known.season
            and known.game_date between exports.first_date and exports.last_date
    left join listed_games
        on exports.document = listed_games.document and known.game_id = listed_games.game_id
    window export as (partition by exports.document, exports.season)

),

switch_hitters as (

    select
        player_id,
        season
    from accounts
    group by player_id, season
    having count(distinct stand) = 2

),

-- A search for one side of the plate shows a switch hitter only against one hand.
one_sided_exports as (

    select turns.document
    from turns
    inner join players on turns.player_id = players.player_id
    left join switch_hitters
        on turns.player_id = switch_hitters.player_id and turns.season = switch_hitters.season
    semi join exports on turns.document = exports.document and exports.is_one_side
    group by turns.document, turns.player_id
    having
        case
            when bool_or(switch_hitters.player_id is not null or players.bats = 'B')
                then count(*) >= 10 and count(distinct turns.p_throws) < 2
            else count(*) >= 60 and count(distinct turns.p_throws) = 1
        end

),

-- No rule says what a batter's games should hold, so here an export is judged by its looks.
batter_exports as (

    select document from turns
    where
        is_of_batters
        and document not in (select one_sided_exports.document from one_sided_exports)
        and document not in (
            select compared.document from compared
            where compared.lacks_turns
        )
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
        -- and batters come up about every 18 numbers, unless an intentional walk has no row.
        and count(wait) >= 0.25 * count(*)
        and count_if(wait > 29)
        <= if(count(distinct batter) = 1 and bool_or(event = 'walk'), 0.08, 0.04) * count(wait)

),

usable as (

    select distinct
        turns.season,
        turns.game_id,
        turns.player_id,
        true as has_all_turns,
        exports.is_ibb_known
    from turns
    semi join batter_exports on turns.document = batter_exports.document
    semi join games
        on
            turns.game_pk = games.game_pk
            and games.fault = 'missing_turns'
            and not games.was_under_way
    inner join exports on turns.document = exports.document and turns.season = exports.season
    where turns.is_of_batters
    union all
    select
        season,
        game_id,
        player_id,
        false as has_all_turns,
        true as is_ibb_known
    from compared
    -- A game in which he put no ball in play counts too, if the export has all his others.
    qualify
        has_all_balls and balls = exported_balls
        and (is_listed or bool_and(is_listed or balls = 0) over (partition by document, player_id))

)

select
    usable.season,
    usable.game_id,
    usable.player_id,
    bool_or(usable.has_all_turns) as has_all_turns,
    coalesce(bool_or(usable.is_ibb_known) filter (usable.has_all_turns), true)
        as is_ibb_known
from usable
anti join games
    on usable.game_id = games.game_id and (games.is_whole_game or games.fault = 'unknown_event')
group by all
