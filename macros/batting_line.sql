{# Counts a batting line from rows that have event, is_at_bat and total_bases. #}
{% macro batting_line() -%}
    count(*)::integer as pa,
    count_if(is_at_bat)::integer as ab,
    count_if(total_bases > 0)::integer as h,
    count_if(event = 'double')::integer as doubles,
    count_if(event = 'triple')::integer as triples,
    count_if(event = 'home_run')::integer as hr,
    count_if(event in ('walk', 'intentional_walk'))::integer as bb,
    count_if(event = 'intentional_walk')::integer as ibb,
    count_if(event = 'hit_by_pitch')::integer as hbp,
    count_if(event = 'strikeout')::integer as so,
    count_if(event = 'sacrifice_fly')::integer as sf,
    count_if(event = 'sacrifice_bunt')::integer as sh,
    count_if(event = 'interference')::integer as ci
{%- endmacro %}

{# The counts of a batter's record, with or without those that need the runners. #}
{% macro batting_counts(with_runners=true) %}
    {% set at_the_plate = [
        'pa', 'ab', 'h', 'doubles', 'triples', 'hr', 'bb', 'ibb', 'hbp', 'so', 'sf', 'sh'
    ] %}
    {{ return(at_the_plate + (['r', 'rbi', 'sb', 'cs'] if with_runners else [])) }}
{% endmacro %}

{# Plate appearances as Lahman can give them. What was not yet recorded counts as none. #}
{% macro turns_without_interference() -%}
    ab + coalesce(bb, 0) + coalesce(hbp, 0) + coalesce(sf, 0) + coalesce(sh, 0)
{%- endmacro %}

{# A sum that is unknown when any of its parts is. #}
{% macro total(column) -%}
    (case when count({{ column }}) = count(*) then sum({{ column }}) end)::integer
{%- endmacro %}

{% macro totals(columns) -%}
    {%- for column in columns -%}
        {{ total(column) }} as {{ column }}{{ ', ' if not loop.last }}
    {%- endfor -%}
{%- endmacro %}

{# Baseball age: on June 30. #}
{% macro age_in(season, birth_date) -%}
    year(age(make_date({{ season }}, 6, 30), {{ birth_date }}))::integer
{%- endmacro %}
