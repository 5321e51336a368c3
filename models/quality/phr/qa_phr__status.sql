{{ config(materialized='ephemeral') }}

with published as (

    select
        count(phr) as batters,
        any_value(phr_fit) as phr_fit
    from {{ ref('phr_batter_seasons') }}

),

training as (

    select
        count(*) as batters,
        coalesce(list(distinct season order by season), []) as seasons,
        list_filter(
            {{ var_list('phr_training_seasons', 'integer') }},
            lambda named: not list_contains(seasons, named)
        ) as absent_seasons
    from {{ ref('feat_phr__batters') }}
    where is_training

),

balls as (

    select
        count(*) as total,
        count(*) filter (basis not like 'untracked%') as tracked
    from {{ ref('xhr_batted_balls') }}

),

covered as (

    select
        lines.season,
        {{ rate('sum(batters.pa)', 'sum(lines.pa)') }} as share
    from {{ ref('int_season_lines') }} as lines
    left join {{ ref('phr_batter_seasons') }} as batters
        on lines.player_id = batters.player_id and lines.season = batters.season
    group by lines.season

),

part_seasons as (

    select string_agg(format('{:.1f}% of {}', 100 * share, season), ', ' order by season) as shares
    from covered
    where share < 0.99

),

facts as (

    select
        published.*,
        balls.*,
        part_seasons.shares,
        training.batters as training_batters,
        training.seasons,
        training.absent_seasons
    from published
    cross join balls
    cross join training
    cross join part_seasons

)

select
    case
        when total = 0 then 'empty'
        when batters = 0 or phr_fit = 'reference' or len(absent_seasons) > 0 then 'partial'
        else 'ok'
    end as status,
    case
        when total = 0 then 'No batted balls. Add Statcast exports to statcast/.'
        when tracked = 0
            then
                'No ball has a launch speed and angle, so there is no pHR, and xHR rests on '
                || 'batted-ball types. Add Statcast exports from 2015 on.'
        when batters = 0
            then
                'Only balls are scored, in xhr_batted_balls, as the exports are filtered. '
                || 'Add whole games, or all the plate appearances of a batter.'
        when phr_fit = 'reference'
            then
                'pHR uses the reference fit. Its own needs 60 qualified batter-seasons with every '
                || 'input, and ' || training_batters || ' qualify. Add half a season of Statcast.'
        else
            'pHR is fitted to ' || training_batters || ' batter-seasons of '
            || array_to_string(seasons, ', ') || '.'
    end || if(
        len(absent_seasons) > 0,
        ' No batter qualifies in ' || array_to_string(absent_seasons, ', ')
        || ', named in phr_training_seasons.',
        ''
    ) || coalesce(' By plate appearances, Statcast covers ' || shares || '.', '') as reason
from facts
