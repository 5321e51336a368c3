with schedule as (

    select * from {{ ref('stg_mlb__schedule') }}

)

{% for side in ['away', 'home'] %}
    select
        game_pk,
        '{{ side }}' as side,
        {{ side }}_team as team,
        generate_subscripts({{ side }}_lineup_ids, 1)::integer as slot,
        unnest({{ side }}_lineup_ids) as mlbam_id,
        unnest({{ side }}_lineup_names) as player_name
    from schedule
    {{ 'union all' if not loop.last }}
{% endfor %}
