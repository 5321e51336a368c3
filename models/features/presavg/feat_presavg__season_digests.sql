{{ config(materialized='view') }}

-- A number per season that changes whenever anything that its fit reads does: the rows of that
-- season or an earlier one, or the query that makes its features, with the vars in it.
{% set inputs = [
    ref('int_batter_games'),
    ref('feat_presavg__pitching_games'),
    ref('feat_presavg__team_games'),
    ref('feat_presavg__batter_seasons'),
] %}

with parts as (

    {% for input in inputs -%}
        select season, sum(hash(hash(*columns(*)))) as digest, {{ loop.first }} as has_games
        from {{ input }}
        group by season
        {{ 'union all' if not loop.last }}
    {% endfor %}

),

features as (

    select sum(hash(sql)) as digest
    from duckdb_views()
    where view_name = '{{ ref("feat_presavg__batter_games").identifier }}'

)

select
    parts.season,
    sum(parts.digest) over (order by parts.season) + features.digest as digest
from parts
cross join features
qualify parts.has_games
