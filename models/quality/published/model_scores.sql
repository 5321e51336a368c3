with scores as (

    {% for layer in layers() -%}
        select
            '{{ layer }}' as layer,
            *
        from {{ ref('qa_' ~ layer ~ '__scores') }}
        {{ 'union all by name' if not loop.last }}
    {% endfor %}

)

select
    layer,
    model::varchar as model,
    sample::varchar as sample,
    metric::varchar as metric,
    value::double as value,
    standard_error::double as standard_error,
    first_season::integer as first_season,
    last_season::integer as last_season,
    sample_size::integer as sample_size,
    is_held_out::boolean as is_held_out
from scores
