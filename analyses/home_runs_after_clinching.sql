-- Do teams that have clinched first place hit fewer home runs in the last week?
with games as (

    select
        *,
        game_date > max(game_date) over (partition by season) - 7 as is_last_week
    from {{ ref('team_games') }}
    where result is not null and hr is not null

),

-- The standings as the last week begins.
standings as (

    select
        games.season,
        games.team,
        teams.league,
        teams.division,
        count_if(games.result = 'W' and not games.is_last_week) as wins,
        wins + count_if(games.is_last_week) as most_possible_wins,
        sum(games.hr) filter (games.is_last_week) as last_week_hr,
        count_if(games.is_last_week) * avg(games.hr) filter (not games.is_last_week) as usual_hr
    from games
    inner join {{ ref('teams') }} as teams
        on games.team = teams.team and games.season = teams.season
    group by games.season, games.team, teams.league, teams.division
    having count(*) >= 150

),

judged as (

    select
        *,
        wins > max(most_possible_wins) over (
            partition by season, league, division
            rows between unbounded preceding and unbounded following exclude current row
        ) as has_clinched
    from standings

)

select
    has_clinched,
    count(*) as team_seasons,
    sum(last_week_hr) as home_runs,
    home_runs / sum(usual_hr) as share_of_usual_pace,
    sqrt(home_runs) / sum(usual_hr) as standard_error
from judged
group by has_clinched
order by has_clinched
