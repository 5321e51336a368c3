{#
    One end (side -1 or 1) of a 90% interval for the longball model's gain from a change in speed.
    The two errors are those of longball.stats.speed_iso.calibrated. The interval never crosses zero,
    as a faster runner never gets fewer bases.
#}
{% macro speed_interval(side, gain, speed_change, second_error, third_error) -%}
    {%- set direction = 'sign(' ~ speed_change ~ ')' -%}
    {%- set margin -%}
        {{ z_90() }} * sqrt(power({{ second_error }}, 2) + power({{ third_error }}, 2))
    {%- endset -%}
    {%- set size -%}
        abs({{ gain }}) + ({{ side }}) * {{ direction }} * {{ margin }}
    {%- endset -%}
    (case when model = 'longball' then {{ direction }} * {{ not_below_zero(size) }} end)
{%- endmacro %}

{% macro z_90() -%}
    1.6449
{%- endmacro %}

{# Unlike greatest(), this leaves an unknown value unknown. #}
{% macro not_below_zero(value) -%}
    (case when {{ value }} < 0 then 0 else {{ value }} end)
{%- endmacro %}
