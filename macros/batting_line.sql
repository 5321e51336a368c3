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
