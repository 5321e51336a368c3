{# Each layer supplies int_<layer>__scores and int_<layer>__status. #}
{% macro layers() %}
    {{ return(['phr', 'hr_value', 'speed_iso', 'hr_forecast', 'presavg']) }}
{% endmacro %}
