{{ by_season() }}

{% set counts = batting_counts(with_runners=false) + ['rbi'] %}

with seasons as (

    select
        player_id,
        season,
        player_name,
        team,
        is_complete
    from {{ ref('batter_seasons') }}

),

weights as (

    select * from {{ ref('woba_weights') }}

),

cells as (

    select
        player_id,
        season,
        p_throws,
        is_home,
        month(game_date) as month_number,
        bases_before > 1 as has_runner_in_scoring_position,
        {{ batting_line() }},
        {{ total('rbi') }} as rbi,
        bool_and(is_ibb_known) as is_ibb_known
    from {{ ref('int_plate_appearances') }}
    where game_type = 'regular'
    group by all

),

labelled as (

    select
        * replace (if(is_ibb_known, ibb, null) as ibb),
        unnest(['hand', 'site', 'month', 'runners']) as split_type,
        unnest([
            case p_throws when 'L' then 'vs_left' when 'R' then 'vs_right' end,
            if(is_home, 'home', 'away'),
            lower(monthname(make_date(season, month_number, 1))),
            case has_runner_in_scoring_position when true then 'risp' when false then 'no_risp' end
        ]) as split
    from cells

),

splits as (

    select
        player_id,
        season,
        split_type,
        split,
        {{ totals(counts) }},
        bool_and(split is not null) over (partition by player_id, season, split_type)
            as has_every_turn
    from labelled
    group by player_id, season, split_type, split

)

select
    splits.* exclude (has_every_turn),  -- noqa: RF02
    seasons.player_name,
    seasons.team,
    {{ slash_line('splits') }},
    {{ woba('splits', 'weights') }} as woba,
    splits.has_every_turn and seasons.is_complete as is_complete
from splits
left join seasons on splits.player_id = seasons.player_id and splits.season = seasons.season
left join weights on splits.season = weights.season
where splits.split is not null
