select
    player_id,
    {%- for column in ['mlbam_id', 'retro_id', 'bbref_id', 'lahman_id', 'birth_date'] %}
        arg_min({{ column }}, (priority, {{ column }})) as {{ column }},
    {%- endfor %}
    arg_min(nullif(player_name, ''), (priority, player_name)) as player_name
from {{ ref('int_player_records') }}
group by player_id
