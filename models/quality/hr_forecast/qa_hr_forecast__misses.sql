{{ by_season() }}

with hitters as (

    {%- for subject, key, fit, frame, features, first_season in [
        ('team', 'team', 'hr_forecast__league', 'team_forecasts', 'hr_forecast__teams', 1980),
        ('batter', 'player_id', 'projections__batters', 'lines', 'projections__to_date', 2011),
    ] %}
        select
            known.season,
            known.season >= {{ first_season }} as is_backtest,
            -- The batters' model was chosen with the projections, on seasons up to 2023.
            {{ 'is_backtest' if subject == 'team' else 'false' }} as is_held_out,
            '{{ subject }}s_' || if(is_backtest, 'backtest', 'development')
            || lower(strftime(known.as_of_date, '_%B_%-d')) as sample,
            fit.final_mean - known.hr - known.actual_hr as miss,
            {{ on_pace_for('known') }} - known.hr - known.actual_hr as pace_miss,
            fit.cover_80
        from {{ ref('feat_' ~ features) }} as known
        inner join {{ unbundle(ref('fit_' ~ fit), frame) }} as fit
            on known.as_of_date = fit.as_of_date::date and known.{{ key }} = fit.{{ key }}
        where
            known.is_checkpoint and day(known.as_of_date) = 1 and known.actual_hr is not null
            {{ 'and known.pa >= 100' if subject == 'batter' }}
        {{ 'union all' if not loop.last }}
    {%- endfor %}

)

select
    season,
    sample,
    is_held_out,
    count(*)::integer as forecasts,
    fsum(miss * miss) as squared_miss,
    fsum(pace_miss * pace_miss) as squared_pace_miss,
    fsum(cover_80) as covered
from hitters
group by season, sample, is_held_out
