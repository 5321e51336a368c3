{{ by_season() }}

{% set counts = matchup_counts().keys() | list %}

with games as (

    select * from {{ ref('feat_matchups__batter_games') }}

),

batting as (

    select
        *,
        bb + coalesce(hbp, 0) as walks,
        doubles + triples as gap_hits
    from {{ ref('int_season_lines') }}

),

lahman_pitching as (

    select
        ids.player_id,
        stints.*,
        stints.g as games,
        stints.gs as starts
    from {{ ref('stg_lahman__pitching') }} as stints
    inner join {{ ref('int_lahman_ids') }} as ids on stints.lahman_id = ids.lahman_id

),

pitching_stints as (

    select * from lahman_pitching  -- noqa: AM07
    union all by name
    select loaded.* from {{ ref('int_pitcher_seasons') }} as loaded
    anti join lahman_pitching on loaded.season = lahman_pitching.season

),

pitching as (

    select
        player_id,
        season,
        arg_max(team, (bf, team)) as team,
        sum(games - starts) as relief_games,
        sum(bf) as pa,
        sum(bb + coalesce(hbp, 0)) as walks,
        sum(so) as so,
        sum(hr) as hr,
        sum(h) as h,
        null as gap_hits
    from pitching_stints
    group by player_id, season

),

-- The filter has already learnt from a batter's loaded games, and a pitcher's loaded starts.
batting_seen as (

    select
        player_id,
        {%- for count in counts %}
            sum(starter_{{ count }} + bullpen_{{ count }}) as {{ count }},
        {%- endfor %}
        season
    from games
    group by player_id, season

),

pitching_seen as (

    select
        pitcher_id as player_id,
        {%- for count in counts %}
            sum(starter_{{ count }}) as {{ count }},
        {%- endfor %}
        season
    from games
    group by pitcher_id, season

),

unseen as (

    {% for lines in ['batting', 'pitching'] -%}
        select
            lines.season,
            lines.team,
            {%- for count in counts %}
                (lines.{{ count }} - coalesce(seen.{{ count }}, 0))::integer as {{ count }},
            {%- endfor %}
            {%- if lines == 'batting' %}
                lines.player_id,
                {{ matchup_age('lines.age') }} as age,
                nullif(lines.position = 'P', false) as is_pitcher
            {%- else %}
                lines.player_id as pitcher_id,
                lines.relief_games
            {%- endif %}
        from {{ lines }} as lines
        left join {{ lines }}_seen as seen
            on lines.player_id = seen.player_id and lines.season = seen.season
        {{ 'union all by name' if not loop.last }}
    {% endfor %}

)

select  -- noqa: AM07
    unseen.* exclude (team, relief_games),  -- noqa: RF02
    home_parks.park,
    -- A reliever faces about four and a half batters a game.
    least(4.5 * coalesce(unseen.relief_games, 0) / unseen.pa, 1)::double as relief_share
from unseen
asof left join {{ ref('home_parks') }} as home_parks
    on unseen.team = home_parks.team and make_date(unseen.season, 7, 1) >= home_parks.since
-- Sources differ by a turn or two in seasons that are fully loaded.
where unseen.pa >= 5
union all by name
select
    season,
    {%- for count in counts %}
        sum({{ count }})::integer as {{ count }},
    {%- endfor %}
    0 as relief_share
from batting
group by season
-- A few days, or a few batters, are not a league.
having sum(pa) >= 10000
