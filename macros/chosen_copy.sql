{# Joins a raw table of event-file rows to `games`, keeping the copy of each game that counts. #}
{% macro join_chosen_copy(alias) -%}
inner join {{ ref('stg_retrosheet__games') }} as games
    on
        {{ alias }}.season = games.season
        and {{ alias }}.game_id = games.game_id
        and {{ alias }}.file_id = games.file_id
        and {{ alias }}.document_id = games.document_id
{%- endmacro %}
