{% set extra_bases = 'totals.doubles + 2 * totals.triples + 3 * totals.hr' %}

with totals as (

    select
        player_id,
        season,
        arg_max(team, game_seq) as team,
        count(*)::integer as games,
        {%- for column in ['pa', 'ab', 'h', 'doubles', 'triples', 'hr', 'bb', 'hbp', 'so', 'sf'] %}
            sum({{ column }})::integer as {{ column }},
        {%- endfor %}
        sum(sh)::integer as sh
    from {{ ref('int_batter_games') }}
    group by player_id, season

),

statcast as (

    select * from {{ ref('int_statcast_batter_seasons') }}

),

speeds as (

    select * from {{ ref('int_sprint_speeds') }}

),

players as (

    select * from {{ ref('int_players') }}

)

select
    totals.*,
    players.player_name,
    -- Baseball age: on June 30.
    year(age(make_date(totals.season, 6, 30), players.birth_date))::integer as age,
    {{ rate('totals.h', 'totals.ab') }} as avg,
    {{ rate(
        'totals.h + totals.bb + totals.hbp', 'totals.ab + totals.bb + totals.hbp + totals.sf'
    ) }} as obp,
    {{ rate('totals.h + ' ~ extra_bases, 'totals.ab') }} as slg,
    {{ rate(extra_bases, 'totals.ab') }} as iso,
    {{ rate('totals.so', 'totals.pa') }} as k_rate,
    {{ rate('totals.bb', 'totals.pa') }} as bb_rate,
    statcast.pa as statcast_pa,
    statcast.bbe,
    statcast.barrels,
    statcast.brls_per_pa,
    statcast.pulled_fb_ld_rate,
    statcast.ld_rate,
    speeds.sprint_speed
from totals
left join players on totals.player_id = players.player_id
left join statcast on totals.player_id = statcast.player_id and totals.season = statcast.season
left join speeds on totals.player_id = speeds.player_id and totals.season = speeds.season
