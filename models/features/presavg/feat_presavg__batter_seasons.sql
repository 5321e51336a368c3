with players as (

    select * from {{ ref('int_players') }}

),

loaded as (

    select * from {{ ref('int_batter_seasons') }}

),

official as (

    select * from {{ ref('int_season_lines') }}

),

careers as (

    select official.* from official
    semi join loaded on official.player_id = loaded.player_id
    where official.ab > 0

),

-- Every loaded season needs a row, even one without an at-bat or a link to Lahman.
lines as (

    select * from careers  -- noqa: AM07
    union all by name
    select loaded.* from loaded
    anti join careers on loaded.player_id = careers.player_id and loaded.season = careers.season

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
        or lines.season - 1 not in (select official.season from official)
    ) as has_hidden_past,
    lines.age,
    coalesce(sum(lines.ab) over (career range between 1 preceding and 1 preceding), 0)::integer
        as last_season_ab,
    {% for name in presavg_rates() -%}
        league.{{ name }}_league,
    {% endfor %}
    {{ presavg_rate_counts('integer') }}
from lines
inner join players on lines.player_id = players.player_id
asof left join {{ ref('feat_presavg__league_seasons') }} as league on lines.season >= league.season
window career as (partition by lines.player_id order by lines.season)
