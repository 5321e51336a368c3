with players as (

    select * from {{ ref('int_players') }}

),

league as (

    select * from {{ ref('feat_presavg__league_seasons') }}

),

loaded as (

    select
        player_id,
        season,
        ab,
        h,
        hr,
        so
    from {{ ref('int_batter_seasons') }}

),

lahman_end as (

    select max(season) as season from {{ ref('stg_lahman__batting') }}

),

lahman as (

    select
        players.player_id,
        batting.season,
        sum(batting.ab) as ab,
        sum(batting.h) as h,
        sum(batting.hr) as hr,
        sum(batting.so) as so
    from {{ ref('stg_lahman__batting') }} as batting
    inner join players on batting.lahman_id = players.lahman_id
    where players.player_id in (select loaded.player_id from loaded) and batting.ab > 0
    group by all

),

-- Lahman's line is the whole season, where the loaded games may be a part of it.
lines as (

    select * from lahman
    union all
    select loaded.* from loaded
    anti join lahman on loaded.player_id = lahman.player_id and loaded.season = lahman.season

)

-- A row's own counts are for later seasons only: its games must not see them.
select
    lines.player_id,
    lines.season,
    hash(lines.player_id, lines.season) as batter_season_key,
    row_number() over career as season_seq,
    -- His first season on record is a debut only if one the year before would have shown.
    season_seq = 1 and lines.season - 1 not in (select loaded.season from loaded) and (
        coalesce(players.lahman_id, players.bbref_id) is null
        or lines.season - 1 > (select lahman_end.season from lahman_end)
    ) as has_hidden_past,
    lines.season - year(players.birth_date + interval 6 month) as age,
    coalesce(sum(lines.ab) over (career range between 1 preceding and 1 preceding), 0)::integer
        as last_season_ab,
    {% for name in ['h', 'ab'] -%}
        {% for weight in [0.8, 0.6, 0.45] -%}
            {{ weight }}::double * coalesce(sum(lines.{{ name }}) over (
                career range between {{ loop.index }} preceding and {{ loop.index }} preceding
            ), 0) {{ '+' if not loop.last }}
        {% endfor %} as marcel_{{ name }},
    {% endfor %}
    {% for name in presavg_rates() -%}
        league.{{ name }}_league,
    {% endfor %}
    {{ presavg_rate_counts('integer') }}
from lines
inner join players on lines.player_id = players.player_id
asof left join league on lines.season >= league.season
window career as (partition by lines.player_id order by lines.season)
