{#
    The layers, each after those whose fits it reads. Each supplies qa_<layer>__scores and
    qa_<layer>__status.
#}
{% macro layers() %}
    {{ return([
        'phr', 'hr_value', 'speed_iso', 'expected', 'presavg', 'hr_forecast', 'projections',
        'matchups'
    ]) }}
{% endmacro %}
