{# All 24 states for each season of `counts`, so that one that never came up is not a hole. #}
{% macro base_out_grid(counts) -%}
    select
        seasons.season,
        outs.outs,
        base_states.bases,
        base_states.label
    from (select distinct season from {{ counts }}) as seasons
    cross join (values (0), (1), (2)) as outs (outs)
    cross join {{ ref('base_states') }} as base_states
{%- endmacro %}
