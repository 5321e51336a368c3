{# Brings the raw schema up to date with the data folder. The plugin answers the call. #}
{% macro load_files() %}
    {% if flags.WHICH in ('build', 'run') %}
        call longball_load_files({})
    {% endif %}
{% endmacro %}
