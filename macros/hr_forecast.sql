{# The columns that team and batter forecasts share. #}
{% macro final_total_columns(known, forecasts, milestones) -%}
    {{ known }}.hr as hr_to_date,
    {{ known }}.games::integer as games_to_date,
    {{ known }}.games_left::integer as games_left,
    {{ on_pace_for(known) }} as on_pace_for,
    {{ forecasts }}.final_mean,
    {%- for level in ['05', '10', '50', '90', '95'] %}
    {{ forecasts }}.final_q{{ level }}::integer as final_q{{ level }},
    {%- endfor %}
    {%- for milestone in milestones %}
    {{ forecasts }}.p_{{ milestone }},
    {%- endfor %}
    {{ known }}.record_hr,
    {{ forecasts }}.p_record
{%- endmacro %}

{% macro on_pace_for(known) -%}
    {{ known }}.hr * ({{ known }}.games + {{ known }}.games_left) / nullif({{ known }}.games, 0)
{%- endmacro %}
