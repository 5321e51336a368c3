{# Imports what this run's Python models need, before dbt's threads can race to do it. #}
{% macro import_libraries() %}
    {% if execute and flags.WHICH in ('build', 'run') %}
        {% set models = graph.nodes.values()
            | selectattr('unique_id', 'in', selected_resources)
            | selectattr('language', 'eq', 'python')
            | map(attribute='raw_code') | list %}
        call longball_import_libraries({{ tojson({'models': models}) }})
    {% endif %}
{% endmacro %}
