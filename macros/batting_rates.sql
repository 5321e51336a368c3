{# As in the official record, an event that an era did not count is left out of a rate. #}

{% macro slash_line(line) -%}
    {%- set extra_bases = '%s.doubles + 2 * %s.triples + 3 * %s.hr' % (line, line, line) -%}
    {%- set walks = '%s.bb + coalesce(%s.hbp, 0)' % (line, line) -%}
    {{ rate(line ~ '.h', line ~ '.ab') }} as avg,
    {{ rate(line ~ '.h + ' ~ walks, '%s.ab + %s + coalesce(%s.sf, 0)' % (line, walks, line)) }} as obp,
    {{ rate(line ~ '.h + ' ~ extra_bases, line ~ '.ab') }} as slg,
    obp + slg as ops,
    {{ rate(extra_bases, line ~ '.ab') }} as iso
{%- endmacro %}

{# wOBA leaves out intentional walks and sacrifice bunts. #}
{% macro woba_walks(line) -%}
    ({{ line }}.bb - coalesce({{ line }}.ibb, 0) + coalesce({{ line }}.hbp, 0))
{%- endmacro %}

{% macro woba_turns(line) -%}
    ({{ line }}.ab + {{ woba_walks(line) }} + coalesce({{ line }}.sf, 0))
{%- endmacro %}

{# `weights` is a row of woba_weights. #}
{% macro woba(line, weights) -%}
    {%- set credit -%}
        {{ weights }}.walk_weight * {{ woba_walks(line) }}
        + {{ weights }}.single_weight
        * ({{ line }}.h - {{ line }}.doubles - {{ line }}.triples - {{ line }}.hr)
        + {{ weights }}.double_weight * {{ line }}.doubles
        + {{ weights }}.triple_weight * {{ line }}.triples
        + {{ weights }}.home_run_weight * {{ line }}.hr
    {%- endset -%}
    {{ rate(credit, woba_turns(line)) }}
{%- endmacro %}

{# Runs created per plate appearance, net of the park, where 100 is the average non-pitcher. #}
{% macro wrc_plus(woba, park_factor, weights) -%}
    100 * (
        ({{ woba }} - {{ weights }}.league_woba) / {{ weights }}.woba_scale
        + (2 - {{ park_factor }}) * {{ weights }}.runs_per_pa
    ) / (
        ({{ weights }}.batters_woba - {{ weights }}.league_woba) / {{ weights }}.woba_scale
        + {{ weights }}.runs_per_pa
    )
{%- endmacro %}
