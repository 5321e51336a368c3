{{ by_season() }}

-- Each Statcast game under the id that Retrosheet gives it, or will.
with events as (

    select * from {{ ref('int_statcast_events') }}

),

event_types as (

    select * from {{ ref('event_types') }}

),

retrosheet_games as (

    select * from {{ ref('int_retrosheet_games') }}

),

at_bats as (

    select * from {{ ref('int_retrosheet_at_bats') }}

),

schedule as (

    select * from {{ ref('stg_mlb__schedule') }}

),

home_parks as (

    select * from {{ ref('home_parks') }}

),

totals as (

    select
        events.game_pk,
        min(events.season) as season,
        min(events.game_date) as game_date,
        min(events.home_team) as home_alias,
        min(events.away_team) as away_alias,
        min(events.game_type) as game_type,
        count(*) as row_count,
        row_count >= greatest(30, max(events.at_bat_number) - 8) as has_box_score,
        count_if(event_types.is_at_bat) as ab,
        count_if(events.event = 'home_run') as hr
    from events
    inner join event_types on events.event = event_types.event
    group by events.game_pk

),

coded as (

    select
        *,
        {{ team_code('totals.home_alias', 'totals.season') }} as home_team,
        {{ team_code('totals.away_alias', 'totals.season') }} as away_team
    from totals

),

games as (

    select
        coded.*,
        -- In no order: the sources disagree on who is at home when a game is moved.
        list_sort([coded.home_team, coded.away_team]) as teams,
        schedule.park as scheduled_park,
        schedule.game_number > 0 as is_numbered,
        coalesce(
            nullif(schedule.game_number, 0),
            case when count(*) over matchup = 1 then 0 end,
            row_number() over (matchup order by coded.game_pk)
        ) as presumed_number
    from coded
    left join schedule on coded.game_pk = schedule.game_pk and coded.game_date = schedule.game_date
    window matchup as (
        partition by coded.game_date, list_sort([coded.home_team, coded.away_team])
    )

),

candidates as (

    select
        games.game_pk,
        games.game_date,
        games.teams,
        logged.game_id,
        logged.game_number,
        case
            when games.has_box_score
                then
                    abs(games.ab - logged.home_ab - logged.away_ab)
                    + abs(games.hr - logged.home_hr - logged.away_hr)
        end as box_score_gap,
        games.presumed_number = logged.game_number as is_presumed
    from games
    inner join retrosheet_games as logged
        on
            games.game_date = logged.game_date
            and games.teams = list_sort([logged.home_team, logged.away_team])

),

agreements as (

    select
        candidates.game_pk,
        candidates.game_id,
        count(*) as agreeing_rows
    from candidates
    inner join events on candidates.game_pk = events.game_pk
    inner join at_bats
        on
            candidates.game_id = at_bats.game_id
            and events.at_bat_number = at_bats.at_bat_number
            and events.event = at_bats.event
    group by candidates.game_pk, candidates.game_id

),

-- game_pk does not order a double-header, so its best-matching pair decides both games.
ranked as (

    select
        candidates.*,
        agreements.agreeing_rows,
        first_value(coalesce(agreements.agreeing_rows, candidates.box_score_gap)) over best_first
        is not null as is_told_apart,
        first_value(candidates.game_pk) over best_first as best_game_pk,
        first_value(candidates.game_id) over best_first as best_game_id
    from candidates
    left join agreements
        on candidates.game_pk = agreements.game_pk and candidates.game_id = agreements.game_id
    window best_first as (
        partition by candidates.game_date, candidates.teams
        order by
            agreements.agreeing_rows desc nulls last,
            candidates.box_score_gap asc nulls last,
            candidates.is_presumed desc, candidates.game_pk asc, candidates.game_id asc
    )

),

links as (

    select * from ranked
    where (game_pk = best_game_pk) = (game_id = best_game_id)

),

numbered as (

    select
        games.*,
        links.game_id as linked_game_id,
        links.agreeing_rows,
        bool_or(games.is_numbered or links.is_told_apart) over matchup as is_order_known,
        coalesce(
            links.game_number,
            -- Retrosheet has only the other game of this double-header.
            case max(links.game_number) over matchup
                when 2 then 1 when 1 then 2 when 0 then 2
            end,
            games.presumed_number
        )::integer as game_number
    from games
    left join links on games.game_pk = links.game_pk
    window matchup as (partition by games.game_date, games.teams)

)

select
    numbered.game_pk,
    coalesce(
        numbered.linked_game_id,
        numbered.home_team || strftime(numbered.game_date, '%Y%m%d') || numbered.game_number
    ) as game_id,
    numbered.game_type,
    numbered.season,
    numbered.game_date,
    numbered.game_number,
    numbered.home_team,
    numbered.away_team,
    coalesce(retrosheet_games.park, numbered.scheduled_park, home_parks.park, numbered.home_team)
        as park,
    numbered.game_number > 0 and numbered.is_order_known is not true as is_order_guessed,
    numbered.row_count,
    numbered.agreeing_rows
from numbered
left join retrosheet_games on numbered.linked_game_id = retrosheet_games.game_id
asof left join home_parks
    on numbered.home_team = home_parks.team and numbered.game_date >= home_parks.since
