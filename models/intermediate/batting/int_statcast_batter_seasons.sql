{{ by_season() }}

-- From Statcast's games alone, so that barrels and plate appearances come from the same games.
with plate_appearances as (

    select * from {{ ref('int_statcast_batter_turns') }}

),

counts as (

    select
        player_id,
        season,
        arg_max(team, (game_date, right(game_id, 1))) as team,
        count(distinct game_id)::integer as games,
        {{ batting_line() }},
        count_if(is_in_play)::integer as bbe,
        bool_or(is_in_play and is_barrel is not null) as is_measured,
        -- With none of his balls measured, or nobody's, as before 2015, these are unknown.
        case
            when is_measured or (bbe = 0 and season >= 2015)
                then count(*) filter (is_barrel)
        end::integer as barrels,
        case
            when bool_or(is_in_play and is_pulled is not null) and count(bb_type) > 0
                then count(*) filter (
                    is_in_play and is_pulled and bb_type in ('fly_ball', 'line_drive')
                )
        end as pulled_fb_ld,
        case
            when count(bb_type) > 0 then count(*) filter (is_in_play and bb_type = 'line_drive')
        end as line_drives
    from plate_appearances
    group by player_id, season

)

select
    * exclude (is_measured, pulled_fb_ld, line_drives),
    {{ rate('barrels', 'pa') }} as brls_per_pa,
    {{ rate('pulled_fb_ld', 'bbe') }} as pulled_fb_ld_rate,
    {{ rate('line_drives', 'bbe') }} as ld_rate,
    {{ rate('so', 'pa') }} as k_rate,
    {{ rate('bb', 'pa') }} as bb_rate
from counts
