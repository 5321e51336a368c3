{{ config(materialized='ephemeral') }}

{% for layer in layers() %}
    select
        '{{ layer }}' as layer,
        status::varchar as status,
        reason::varchar as reason
    from {{ ref('qa_' ~ layer ~ '__status') }}
    {{ 'union all' if not loop.last }}
{% endfor %}
