{#
    Each season with the samples that it is scored in. `real` lists them as (name, first season,
    last season, whether the model was made without them). Simulated seasons are a sample apart.
#}
{% macro scored_samples(real) -%}
    select
        seasons.season,
        samples.sample,
        samples.is_held_out
    from {{ ref('int_seasons') }} as seasons
    inner join (
        values
        {%- for name, first, last, is_held_out in real %}
            ('{{ name }}', false, {{ first }}, {{ last }}, {{ is_held_out | lower }}),
        {%- endfor %}
        ('simulated seasons', true, 0, 9999, true)
    ) as samples (sample, is_simulated, first_season, last_season, is_held_out)
        on
            seasons.is_simulated = samples.is_simulated
            and seasons.season between samples.first_season and samples.last_season
{%- endmacro %}
