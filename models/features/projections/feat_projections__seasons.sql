-- noqa: disable=LT02
{% set first_backtest = 2005 %}

-- The seasons that are projected or learnt from, and what the league was expected to do in each.
with loaded as (

    select * from {{ ref('int_seasons') }}

),

recorded as (

    select
        season,
        any_value(teams) as teams,
        any_value(team_games) as team_games,
        max(max(hr_events)) over (partition by any_value(is_simulated) order by season)
            as record_hr,
        sum(hr_chances) filter (where not is_pitcher) / any_value(teams * team_games)
            as contact_per_game,
        {%- for skill in projection_skills() %}
            any_value({{ skill.name }}_league) as {{ skill.name }}_league{{ ',' if not loop.last }}
        {%- endfor %}
    from {{ ref('feat_projections__lines') }}
    group by season

),

projected as (

    select recorded.season + 1 as season from recorded
    where
        recorded.season + 1 >= {{ first_backtest }}
        or recorded.season + 1 not in (select later.season from recorded as later)
    union
    select season from {{ ref('int_games') }}
    where has_batter_lines

),

-- The model is refitted every fifth year, on the 15 seasons before.
seasons as (

    select
        season,
        true as is_projected
    from projected
    union all
    select
        recorded.season,
        false as is_projected
    from recorded
    asof inner join projected on recorded.season <= projected.season
    where projected.season - recorded.season between 1 and 20

),

-- A season that is not on record is skipped, since nothing says that a batter sat it out.
earlier as (

    select
        seasons.season as later_season,
        recorded.*,
        -- The last season has 60% of the weight, as in the league's home-run forecast.
        power(0.4, rank() over (partition by seasons.season order by recorded.season desc))
            as weight
    from seasons
    inner join recorded on seasons.season - recorded.season between 1 and 6

),

expected as (

    select
        later_season,
        list(season order by season desc) as earlier_seasons,
        arg_max(team_games, season) as last_team_games,
        arg_max(teams, season) as teams,
        max(record_hr)::integer as record_hr,
        round(weighted_avg(contact_per_game, weight), 9) as contact_per_game,
        {%- for skill in projection_skills() %}
            round(weighted_avg({{ skill.name }}_league, weight), 9)
                as {{ skill.name }}_league{{ ',' if not loop.last }}
        {%- endfor %}
    from earlier
    group by later_season

),

lengths as (

    select
        seasons.*,
        coalesce(simulated.is_simulated, false) as is_simulated,
        recorded.season is not null as is_recorded,
        if(seasons.season >= 1961, 162, 154) as usual_games,
        coalesce(recorded.team_games, (loaded.team_games + loaded.team_games_left) / loaded.teams)
            as known_games
    from seasons
    left join recorded on seasons.season = recorded.season
    left join loaded on seasons.season = loaded.season
    asof left join loaded as simulated on seasons.season >= simulated.season

)

select
    lengths.season::integer as season,
    lengths.is_projected,
    lengths.is_simulated,
    lengths.is_recorded,
    round(case
        when lengths.is_simulated then coalesce(lengths.known_games, expected.last_team_games)
        when lengths.known_games < 0.93 * lengths.usual_games then lengths.known_games
        else lengths.usual_games
    end)::integer as season_games,
    expected.* exclude (later_season, last_team_games)  -- noqa: RF02
from lengths
left join expected on lengths.season = expected.later_season
