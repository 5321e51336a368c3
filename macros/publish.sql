{# Publishes the models tagged `published`, or says why not. The plugin answers the call. #}
{% macro publish(results) %}
    {% if execute %}
        {% set tables = [] %}
        {% for node in graph.nodes.values() if node.resource_type in ('model', 'seed', 'snapshot')
            and 'published' in node.tags and node.relation_name %}
            {% set comments = {} %}
            {% for column in node.columns.values() %}
                {% do comments.update({column.name: column.description}) %}
            {% endfor %}
            {% do tables.append({
                'name': node.alias,
                'relation': node.relation_name,
                'comment': node.description,
                'column_comments': comments,
            }) %}
        {% endfor %}
        {% set request = {'tables': tables, 'obstacle': longball.publishing_obstacle(results)} %}
        call longball_publish({{ tojson(request) }})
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
