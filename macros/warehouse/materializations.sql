{# A table of which only the stale seasons are made again. See docs/refresh.md. #}
{% materialization reused, adapter='duckdb', supported_languages=['sql', 'python'] %}
    {% if model.language == 'sql' and longball.needs_plain_dbt() %}
        {{ return(dbt.materialization_table_duckdb()) }}
    {% endif %}
    {% set job = longball.build_stale('table') %}
    {% if job.needs_python %}
        {% call statement('fit', language='python') -%}
{{ compiled_code }}
from longball.warehouse.reuse.python_models import take_over
model, materialize = take_over({{ tojson(model.unique_id) }}, model)
        {%- endcall %}
    {% endif %}
    {{ return({'relations': [this.incorporate(type='table')]}) }}
{% endmaterialization %}


{# A view that tells its readers which seasons changed. #}
{% materialization reused_view, adapter='duckdb' %}
    {% if longball.needs_plain_dbt() %}
        {{ return(dbt.materialization_view_default()) }}
    {% endif %}
    {% do longball.build_stale('view') %}
    {{ return({'relations': [this.incorporate(type='view')]}) }}
{% endmaterialization %}


{# In a build, a data test skips the rows that it has passed before. #}
{% materialization test, adapter='duckdb' %}
    {% if flags.WHICH != 'build' or flags.FULL_REFRESH or should_store_failures() %}
        {{ return(dbt.materialization_test_default()) }}
    {% endif %}
    {% set query = longball.answer(longball.ask_plugin('test_query', node=model)) %}
    {% call statement('main', fetch_result=true, auto_begin=false) %}
        {% if query %}
            {% set options = model.config %}
            {{ get_test_sql(
                query, options.fail_calc, options.warn_if, options.error_if, config.get('limit')
            ) }}
        {% else %}
            select 0 as failures, false as should_warn, false as should_error
        {% endif %}
    {% endcall %}
    {{ return({'relations': []}) }}
{% endmaterialization %}


{% macro build_stale(kind) %}
    {% set job = longball.answer(longball.ask_plugin(
        'build', node=model, kind=kind, is_full_refresh=should_full_refresh()
    )) %}
    {% do store_raw_result('main', job.outcome, none, none) %}
    {{ return(job) }}
{% endmacro %}


{% macro answer(request) %}
    {% if 'error' in request %}
        {{ exceptions.raise_database_error(request.error) }}
    {% endif %}
    {{ return(request.answer) }}
{% endmacro %}


{# Whether a model, which would be a user's, asks for more than rows. #}
{% macro needs_plain_dbt() %}
    {{ return(
        pre_hooks or post_hooks or model.constraints
        or config.get('indexes') or config.get('sql_header')
        or model.columns.values() | selectattr('constraints') | list
    ) }}
{% endmacro %}
