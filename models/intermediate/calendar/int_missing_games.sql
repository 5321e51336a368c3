-- Games up to a season's last loaded day that the files lack. A schedule names them. For the days
-- that none lists, they are estimated from the teams that seem not to have played.
with seasons as (

    select * from {{ ref('int_seasons') }}
    where has_every_game is not true

),

listed_days as (

    select distinct game_date from {{ ref('int_schedule') }}

),

sides as (

    select
        season,
        game_date,
        source,
        unnest([home_team, away_team]) as team
    from {{ ref('int_games') }}
    where season in (select seasons.season from seasons)

),

unscheduled as (

    select
        seasons.season,
        seasons.teams,
        seasons.last_date,
        list(distinct sides.team order by sides.team) as codes,
        -- An opening series abroad comes before March 25. Since 1996 all have opened by April 10,
        -- but for 2020.
        case
            when seasons.season = 2020 then date '2020-07-24'
            when seasons.first_date > make_date(seasons.season, 4, 10) and seasons.season >= 1996
                then make_date(seasons.season, 4, 1)
            else min(sides.game_date) filter (sides.game_date >= make_date(seasons.season, 3, 25))
        end as first_date
    from seasons
    inner join sides on seasons.season = sides.season
    where seasons.games_left_source = 'assumed_full_season'
    group by seasons.season, seasons.teams, seasons.first_date, seasons.last_date

),

days as (

    select
        unscheduled.*,
        calendar.day::date as game_date,
        calendar.day::date not in (select sides.game_date from sides) as is_empty
    from unscheduled
    cross join
        unnest(generate_series(unscheduled.first_date, unscheduled.last_date, interval 1 day))
            as calendar (day)
    -- The All-Star break is the empty days from Monday to Thursday of a week in July.
    qualify not (
        is_empty and isodow(game_date) <= 4
        and strftime(game_date, '%m-%d') between '07-05' and '07-24'
        and bool_or(is_empty and isodow(game_date) = 2) over (partition by yearweek(game_date))
    )

),

-- A team of which no game is loaded has no name here.
team_days as (

    select
        days.season,
        days.game_date,
        days.is_empty,
        numbers.team_number,
        days.codes[numbers.team_number] as team,
        count(played.team) over (
            partition by days.season, numbers.team_number order by days.game_date
        ) as days_played,
        played.team is null as is_idle
    from days
    cross join unnest(generate_series(1, days.teams)) as numbers (team_number)
    left join (select distinct game_date, team from sides) as played  -- noqa: ST05, LT09
        on days.game_date = played.game_date and days.codes[numbers.team_number] = played.team

),

estimated as (

    select * from team_days
    where is_idle
    -- A day off and two rain-outs can idle a team for three days. A team with a full season's
    -- days loaded lacks none.
    qualify
        (is_empty or count(*) over (partition by season, team_number, days_played) > 3)
        and max(days_played) over (partition by season, team_number) < 155

),

missing as (

    select
        season,
        game_date,
        unnest(matchup) as team,
        1 as games,
        false as is_estimate
    from {{ ref('int_unplayed_games') }}
    where status = 'missing'
    union all
    select
        season,
        game_date,
        team,
        1 as games,
        false as is_estimate
    from sides
    where
        source = 'statcast_partial'
        and game_date not in (select listed_days.game_date from listed_days)
    union all
    select
        season,
        game_date,
        team,
        -- A team has about one day off a week.
        6 / 7 as games,
        true as is_estimate
    from estimated
    where game_date not in (select listed_days.game_date from listed_days)

)

select missing.*
from missing
inner join seasons on missing.season = seasons.season and missing.game_date <= seasons.last_date
