{#
    Calls a method of longball.warehouse.plugin.Run. dbt-duckdb hands the request to the plugin's
    `store`, which adds an `answer` or an `error` to it.
#}
{% macro ask_plugin(method) %}
    {% set request = {'method': method, 'arguments': kwargs} %}
    {% do adapter.store_relation('plugin', none, [], '', '', request) %}
    {{ return(request) }}
{% endmacro %}


{# A hook fails only through its SQL. #}
{% macro hook_result(request) %}
    {% if 'error' in request %}
        select error('{{ request.error | replace("'", "''") }}')
    {% endif %}
{% endmacro %}


{# Brings the raw schema up to date with the data folder. #}
{% macro start_run(loads_files=true) %}
    {% if execute and flags.WHICH in ('build', 'run', 'test', 'seed', 'snapshot') %}
        {{ longball.hook_result(longball.ask_plugin(
            'start',
            graph=graph,
            selected=selected_resources,
            loads_files=loads_files and flags.WHICH in ('build', 'run'),
            may_publish=flags.WHICH == 'build',
        )) }}
    {% endif %}
{% endmacro %}


{# Publishes the models tagged `published`, or says why not. #}
{% macro finish_run(results) %}
    {% if execute and flags.WHICH in ('build', 'run', 'test', 'seed', 'snapshot') %}
        {% set passed = results | selectattr('status', 'eq', 'pass') %}
        {{ longball.hook_result(longball.ask_plugin(
            'finish',
            passed=passed | map(attribute='node.unique_id') | list,
            obstacle=longball.publishing_obstacle(results),
        )) }}
    {% endif %}
{% endmacro %}


{# Why this run's tables might be wrong or disagree with each other; none after a whole build. #}
{% macro publishing_obstacle(results) %}
    {% if flags.WHICH != 'build' %}
        {{ return('only `dbt build` publishes') }}
    {% elif flags.EMPTY or invocation_args_dict.get('sample') %}
        {{ return('--empty and --sample leave rows out') }}
    {% elif not results %}
        {{ return('nothing was built') }}
    {% elif results | rejectattr('status', 'in', ('success', 'pass', 'warn', 'no-op')) | list %}
        {{ return('a model or a test failed') }}
    {% endif %}

    {% set ran = results | map(attribute='node.unique_id') | list %}
    {% for node in graph.nodes.values() if node.unique_id not in ran
        and node.resource_type in ('model', 'seed', 'snapshot', 'test')
        and node.config.materialized != 'ephemeral' %}
        {{ return('this run covered only part of the project; a whole `dbt build` publishes') }}
    {% endfor %}
    {{ return(none) }}
{% endmacro %}
