select null::varchar as layer, null::varchar as model, null::varchar as sample, null::varchar as metric, null::double as value where false
{% for layer in layers() %}
    union all
    select
        '{{ layer }}' as layer,
        model::varchar as model,
        sample::varchar as sample,
        metric::varchar as metric,
        value::double as value
    from {{ ref('int_' ~ layer ~ '__scores') }}
{% endfor %}
