{#
    What each var of dbt_project.yml may hold: a kind that warehouse/variables.py knows, then the
    lowest and highest values, or the choices. A model can use var() with no check of its own.
#}
{% macro var_rules() %}
    {{ return({
        'as_of': ['optional date'],
        'phr_variables': ['choice', 'article', 'selected'],
        'phr_training_seasons': ['list of years'],
        'phr_min_batted_balls': ['whole number', 1, 999999],
        'speed_compare_classifiers': ['switch'],
        'forecast_distribution_dates': ['list of dates'],
        'presavg_recent_weight': ['number', 0, 1],
        'presavg_window': ['whole number', 1, 9999],
        'presavg_phi': ['number', 0, 1],
        'presavg_state_noise': ['number', 0, 1],
        'presavg_observation_noise': ['number', 0.0001, 1],
        'presavg_filter': ['choice', 'kalman', 'gaussian', 'student_t'],
        'presavg_particles': ['whole number', 2, 100000],
        'presavg_absence_days': ['whole number', 1, 9999],
        'presavg_active_days': ['whole number', 1, 9999],
        'presavg_min_streak': ['whole number', 1, 9999],
    }) }}
{% endmacro %}


{# Stops the run before any model if a var is misspelt or out of range. The plugin answers. #}
{% macro check_vars() %}
    {% if execute %}
        {% set values = {} %}
        {% for name in longball.var_rules() %}
            {% do values.update({name: var(name)}) %}
        {% endfor %}
        {% set code = graph.nodes.values() | map(attribute='raw_code') | join %}
        {% set request = {
            'rules': longball.var_rules(),
            'values_yaml': toyaml(values),
            'read_by_models': modules.re.findall('var\\(\\s*.([\\w-]+)', code),
        } %}
        {% do longball.answer(longball.ask_plugin('check_vars', **request)) %}
    {% endif %}
{% endmacro %}


{# A var that is a list, as a SQL list of the type. One value counts as a list of one. #}
{% macro var_list(name, type) -%}
    {%- set value = var(name) or [] -%}
    {%- set items = value if value is sequence and value is not string else [value] -%}
    {{ items | map('string') | list }}::{{ type }}[]
{%- endmacro %}
