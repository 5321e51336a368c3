{{ by_season() }}

with schedule as (

    select
        *,
        row_number() over (
            partition by game_date, matchup, is_superseded order by is_postponed, game_number
        ) as slot,
        count(*) filter (not is_superseded) over (partition by game_date) as games_that_day,
        count(*) filter (game_pk is null and not is_cancelled) over (partition by season, matchup)
            as meetings
    from {{ ref('int_schedule') }}

),

games as (

    select
        *,
        list_sort([home_team, away_team]) as matchup,
        source != 'statcast_partial' as is_whole,
        row_number() over (partition by game_date, matchup, is_whole order by game_number) as slot
    from {{ ref('int_games') }}
    where season in (select schedule.season from schedule)

),

seasons as (

    select
        season,
        max(game_date) filter (is_whole) as last_date,
        -- A game log lists every game that was played.
        season in (select logs.season from {{ ref('stg_retrosheet__game_logs') }} as logs)
            as has_log
    from games
    group by season

),

absent as (

    select schedule.*
    from schedule
    anti join games as same_game on schedule.game_pk = same_game.game_pk and same_game.is_whole
    anti join games as same_day
        on
            schedule.game_date = same_day.game_date
            and schedule.matchup = same_day.matchup
            and schedule.slot = same_day.slot
            and same_day.is_whole
            and schedule.game_pk + same_day.game_pk is null
    where not schedule.is_superseded and not (schedule.is_cancelled and schedule.game_pk is null)

),

meetings as (

    select
        season,
        matchup,
        count(*) as played
    from games
    where is_whole
    group by season, matchup

),

-- Retrosheet's schedule may be the one from before the season. Two teams that have met as often
-- as it says owe no game, so a game on another day makes up for their earliest absent one.
owed as (

    select absent.*
    from absent
    left join meetings on absent.season = meetings.season and absent.matchup = meetings.matchup
    qualify
        absent.game_pk is not null
        or coalesce(meetings.played, 0) + row_number() over (
            partition by absent.season, absent.matchup
            order by absent.game_pk is null, absent.game_date desc, absent.slot desc
        ) <= absent.meetings

)

select
    owed.season,
    owed.home_team || strftime(owed.game_date, '%Y%m%d') || owed.game_number as game_id,
    owed.game_pk,
    owed.game_date,
    owed.game_number,
    owed.home_team,
    owed.away_team,
    owed.matchup,
    coalesce(owed.park, home_parks.park, owed.home_team) as park,
    case
        when owed.is_postponed then 'postponed'
        when seasons.last_date is null or owed.game_date > seasons.last_date then 'scheduled'
        when seasons.has_log then 'postponed'
        when owed.is_final or partial.game_date is not null then 'missing'
        when owed.game_date = seasons.last_date and owed.game_pk is not null then 'scheduled'
        -- Rain takes neither most of a day's games nor a week of one team's home games.
        when
            2 * count(*) over (partition by owed.game_date) > owed.games_that_day
            or count(*) filter (owed.game_date <= seasons.last_date) over (
                partition by owed.season, owed.home_team
            ) > 6 then 'missing'
        else 'unknown'
    end as status
from owed
left join seasons on owed.season = seasons.season
left join games as partial
    on
        owed.game_date = partial.game_date
        and owed.matchup = partial.matchup
        and partial.slot = 1
        and not partial.is_whole
asof left join {{ ref('home_parks') }} as home_parks
    on owed.home_team = home_parks.team and owed.game_date >= home_parks.since
where not owed.is_cancelled
