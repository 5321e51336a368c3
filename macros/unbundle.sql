{# Opens one of the frames that a Python model packed with longball.warehouse.fits.bundle. #}
{% macro unbundle(relation, frame) -%}
    (select unnest({{ frame }}, max_depth := 2) from {{ relation }})
{%- endmacro %}
