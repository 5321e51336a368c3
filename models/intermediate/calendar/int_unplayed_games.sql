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
    from {{ ref('team_games') }}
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

absent as (

    select
        schedule.*,
        seasons.last_date,
        schedule.game_date > seasons.last_date as is_ahead,
        -- Where the schedule does not say, rain takes a few of a day's games, not most of them.
        not is_ahead and not schedule.is_postponed and (
            schedule.is_known_played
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

)

select
    absent.season,
    absent.matchup,
    absent.is_ahead,
    absent.is_missing,
    -- A game that was put off has no date yet; the earliest it can have stands in.
    case
        when absent.is_ahead or absent.is_missing then absent.game_date
        else absent.last_date + 1
    end as game_date
from absent
left join makeups on absent.season = makeups.season and absent.matchup = makeups.matchup
qualify row_number() over (
    partition by absent.season, absent.matchup
    order by absent.is_known_played, absent.is_ahead, absent.is_missing, absent.game_date
) > coalesce(makeups.games, 0)
