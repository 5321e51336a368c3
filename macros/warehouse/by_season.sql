{#
    Marks a model or a test to be run only for the seasons whose inputs changed. It sees those
    seasons of each parent, or for a parent named here: 'earlier', 'to_date', 'all', or a span
    such as [-3, -1].
#}
{% macro by_season() %}
    {{- config(meta={'by_season': true, 'reads': kwargs}) -}}
{% endmacro %}
