with league as (

    select * from {{ ref('hr_forecasts') }}
    where model = 'longball'

),

{% for subject in ['team', 'batter'] -%}
    {{ subject }}s as (

        select
            as_of_date,
            sum(remaining order by remaining) as remaining,
            sum(games) as games
        from (
            select
                as_of_date,
                sum(final_mean - hr_to_date order by final_mean) as remaining,
                max(games_to_date) as games
            from {{ ref(subject ~ '_hr_forecasts') }}
            group by as_of_date, team
        )
        group by as_of_date

    ){{ ',' if not loop.last }}
{% endfor %}

select
    league.season,
    league.as_of_date,
    league.remaining_mean as league_remaining,
    teams.remaining as teams_remaining,
    batters.remaining as batters_remaining,
    league.remaining_mean - batters.remaining as yet_to_appear_remaining
from league
inner join teams on league.as_of_date = teams.as_of_date
-- A game that only a game log has is played for the league, but still to come for its batters.
left join batters on league.as_of_date = batters.as_of_date and teams.games = batters.games
order by league.as_of_date
