{% for layer in layers() %}
    select
        '{{ layer }}' as layer,
        model::varchar as model,
        sample::varchar as sample,
        metric::varchar as metric,
        value::double as value
    from {{ ref('int_' ~ layer ~ '__scores') }}
    {{ 'union all' if not loop.last }}
{% endfor %}
