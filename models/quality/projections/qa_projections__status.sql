with projections as (

    select
        count(*) filter (where horizon = 'preseason') as preseason_rows,
        max(season) filter (where horizon = 'preseason' and not is_simulated) as last_season,
        max(as_of_date) as latest_date,
        bool_or(uses_statcast) as uses_statcast
    from {{ ref('batter_projections') }}

),

seasons as (

    select * from {{ ref('feat_projections__seasons') }}
    where is_projected and not is_simulated

),

facts as (

    select
        projections.*,
        concat_ws(
            ' ',
            (
                select
                    'The season before ' || max(seasons.season) || ' is not on record, so its '
                    || 'projections rest on older ones: add its games, or a newer Lahman.'
                from seasons
                where seasons.earlier_seasons[1] < seasons.season - 1
            ),
            (
                select
                    'Most batters of ' || max(to_date.season) || ' cannot be matched with their '
                    || 'past, and are projected as newcomers: add the register.'
                from {{ ref('feat_projections__to_date') }} as to_date
                inner join seasons on to_date.season = seasons.season
                where not to_date.is_past_known and seasons.earlier_seasons is not null
            )
        ) as advice
    from projections

)

select
    case
        when preseason_rows = 0 and latest_date is null then 'empty'
        when advice != '' then 'partial'
        else 'ok'
    end as status,
    concat_ws(
        ' ',
        if(status = 'empty', 'Projections need a finished season, or games of this one.', null),
        'Preseason projections to ' || last_season || '.',
        'The rest of the season as of ' || latest_date || '.',
        if(uses_statcast, null, 'Whole days of Statcast would improve them.'),
        nullif(advice, '')
    ) as reason
from facts
