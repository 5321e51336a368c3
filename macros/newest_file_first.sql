{# The rule between revisions, as an ordering over raw.files joined as `files`. #}
{% macro newest_file_first() -%}
    files.modified_at desc, files.path desc
{%- endmacro %}
