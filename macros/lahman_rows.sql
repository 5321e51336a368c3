{#
    A Lahman table with one edition for each value of `key`: the installed package's if it has
    that season or person, so that a download changes no earlier figure, and else the newest file's.
#}
{% macro lahman_rows(table, key) -%}
    (
        select editions.*
        from {{ source('lahman', table) }} as editions
        semi join (
            select listed.*
            from (select distinct {{ key }}, file_id, document from {{ source('lahman', table) }}) as listed
            left join {{ source('files', 'files') }} as files on listed.file_id = files.file_id
            qualify row_number() over (
                partition by listed.{{ key }}
                order by listed.file_id is not null, {{ newest_file_first() }}, listed.document desc
            ) = 1
        ) as chosen
            on editions.{{ key }} = chosen.{{ key }} and editions.document = chosen.document
    )
{%- endmacro %}
