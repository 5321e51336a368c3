select null::varchar as layer, null::varchar as status, null::varchar as reason where false
{% for layer in layers() %}
    union all
    select
        '{{ layer }}' as layer,
        status::varchar as status,
        reason::varchar as reason
    from {{ ref('int_' ~ layer ~ '__status') }}
{% endfor %}
