{{ config(meta={'first_season': 'first_possible_season'}) }}

with people as (

    select
        player_id,
        {%- for column in [
            'mlbam_id', 'retro_id', 'bbref_id', 'lahman_id', 'fangraphs_id', 'birth_date', 'bats',
            'throws', 'suffix',
        ] %}
            arg_min({{ column }}, (priority, {{ column }})) as {{ column }},
        {%- endfor %}
        arg_min(nullif(player_name, ''), (priority, player_name)) as plain_name
    from {{ ref('int_player_records') }}
    group by player_id

)

select
    people.* exclude (plain_name, suffix),  -- noqa: RF02
    -- Fans write J.D., where Lahman and the register have J. D.
    regexp_replace(people.plain_name, '^([A-Z]\.) ([A-Z]\.)', '\1\2')
    || coalesce(' ' || coalesce(name_suffixes.suffix, people.suffix), '') as player_name,
    -- A change to his row leaves the seasons before this one alone. Nobody has played before 14.
    coalesce(
        if(coalesce(people.retro_id, people.lahman_id) is null, statcast.first_season, null),
        year(people.birth_date) + 14
    )::integer as first_possible_season
from people
left join {{ ref('int_statcast_names') }} as statcast on people.mlbam_id = statcast.mlbam_id
left join {{ ref('name_suffixes') }} as name_suffixes on people.bbref_id = name_suffixes.bbref_id
