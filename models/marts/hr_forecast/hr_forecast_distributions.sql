{{ by_season() }}

with distributions as (

    select
        fit.as_of_date::date as as_of_date,
        'league' as subject,
        'league' as subject_id,
        fit.model,
        fit.remaining_hr,
        fit.probability,
        dates.hr_to_date as hr
    from {{ unbundle(ref('fit_hr_forecast__league'), 'distributions') }} as fit
    inner join {{ ref('feat_hr_forecast__dates') }} as dates
        on fit.as_of_date::date = dates.as_of_date
    {%- for subject, key, fit, frame, features, condition in [
        ('team', 'team', 'hr_forecast__league', 'team_distributions', 'hr_forecast__teams',
            'true'),
        ('batter', 'player_id', 'projections__batters', 'distributions', 'projections__to_date',
            'known.games_played > 0'),
    ] %}

        union all

        select
            known.as_of_date,
            '{{ subject }}' as subject,
            known.{{ key }} as subject_id,
            'longball' as model,
            fit.remaining_hr,
            fit.probability,
            known.hr
        from {{ unbundle(ref('fit_' ~ fit), frame) }} as fit
        inner join {{ ref('feat_' ~ features) }} as known
            on fit.as_of_date::date = known.as_of_date and fit.{{ key }} = known.{{ key }}
        where {{ condition }}
    {%- endfor %}

)

select
    year(as_of_date)::integer as season,
    as_of_date,
    subject,
    subject_id,
    model,
    remaining_hr::integer as remaining_hr,
    (hr + remaining_hr)::integer as final_hr,
    probability,
    least(sum(probability) over (
        partition by as_of_date, subject, subject_id, model order by remaining_hr desc
    ), 1) as p_at_least
from distributions
order by as_of_date, subject, subject_id, model, remaining_hr
