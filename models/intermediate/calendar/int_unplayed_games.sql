-- Scheduled games that are not in the files: still to come, put off, or played but missing.
with schedule as (

    select
        *,
        row_number() over (
            partition by season, game_date, matchup order by is_postponed
        ) as slot,
        count(*) over (partition by season, game_date) as games_that_day
    from {{ ref('int_schedule') }}

),

played as (

    select
        season,
        game_date,
        list_sort([team, opponent]) as matchup,
        row_number() over (partition by season, game_date, matchup) as slot
    from {{ ref('int_team_games') }}
    where is_home and season in (select schedule.season from schedule)

),

seasons as (

    select
        season,
        max(game_date) as last_date
    from played
    group by season

),

-- A game played off its scheduled day makes up for one of the same two teams, unless the
-- schedule only starts after it.
makeups as (

    select
        played.season,
        played.matchup,
        count(*) as games
    from played
    anti join schedule
        on
            played.game_date = schedule.game_date
            and played.matchup = schedule.matchup
            and played.slot = schedule.slot
    semi join schedule as listed
        on played.season = listed.season and played.game_date >= listed.game_date
    group by played.season, played.matchup

),

partly_loaded as (

    select
        game_date,
        list_sort([home_team, away_team]) as matchup
    from {{ ref('int_games') }}
    where source = 'statcast_partial'

),

absent as (

    select
        schedule.*,
        seasons.last_date,
        schedule.game_date > seasons.last_date as is_ahead,
        -- Where the schedule does not say, rain takes a few of a day's games, not most of them.
        not is_ahead and not schedule.is_postponed and (
            schedule.is_known_played
            or exists (
                select 1 from partly_loaded
                where
                    partly_loaded.game_date = schedule.game_date
                    and partly_loaded.matchup = schedule.matchup
            )
            or 2 * count(*) over (partition by schedule.season, schedule.game_date)
            > schedule.games_that_day
        ) as is_missing
    from schedule
    inner join seasons on schedule.season = seasons.season
    anti join played
        on
            schedule.game_date = played.game_date
            and schedule.matchup = played.matchup
            and schedule.slot = played.slot

),

owed as (

    select absent.*
    from absent
    left join makeups on absent.season = makeups.season and absent.matchup = makeups.matchup
    qualify row_number() over (
        partition by absent.season, absent.matchup
        order by absent.is_known_played, absent.is_ahead, absent.is_missing, absent.game_date
    ) > coalesce(makeups.games, 0)

),

-- Nor does rain leave one team owing a dozen games: its file is absent.
swamped as (

    select
        owed.season,
        sides.team
    from owed
    cross join unnest(owed.matchup) as sides (team)
    where not (owed.is_ahead or owed.is_missing or owed.is_postponed)
    group by owed.season, sides.team
    having count(*) >= 12

),

judged as (

    select
        owed.* replace (
            owed.is_missing or (not (owed.is_ahead or owed.is_postponed) and exists (
                select 1 from swamped
                where swamped.season = owed.season and list_contains(owed.matchup, swamped.team)
            )) as is_missing
        )
    from owed

)

select
    season,
    matchup,
    is_ahead,
    is_missing,
    -- A game that was put off has no date yet; the earliest it can have stands in.
    if(is_ahead or is_missing, game_date, last_date + 1) as game_date
from judged
