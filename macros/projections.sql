{#
    The skills that a batting line is split into. Each is `events` out of `chances`, in the columns
    whose names begin with `line`. `decay` is the weight that a season keeps after a year, and
    `park` the factor that scales it. stats/projections/skills.py puts the line together again.
#}
{% macro projection_skills(line='') %}
    {% set known = {} %}
    {% for count in ['so', 'ibb', 'hbp', 'sh', 'sf'] %}
        {% do known.update({count: 'coalesce(@' ~ count ~ ', 0)'}) %}
    {% endfor %}
    {% set contact = '(@pa - @bb - {so} - {hbp} - {sh})'.format(**known) %}
    {% set singles = '(@h - @doubles - @triples - @hr)' %}
    {% set gap_hits = '(@doubles + @triples)' %}
    {% set on_first = '(' ~ singles ~ ' + @bb + ' ~ known.hbp ~ ')' %}
    {% set runners_driven_in = '(0.22 * {} + 0.42 * {} + 0.6 * @hr + 0.03 * ({} - @h))'.format(
        singles, gap_hits, contact
    ) %}
    {% set skills = [] %}
    {% for name, events, chances, decay, park in [
        ('so', known.so, '@pa', 0.58, none),
        ('walks', '@bb - ' ~ known.ibb, '@pa', 0.68, none),
        ('ibb', known.ibb, '@pa', 0.6, none),
        ('hbp', known.hbp, '@pa', 0.84, none),
        ('sh', known.sh, '@pa', 0.67, none),
        ('hr', '@hr', contact, 0.71, 'hr_factor'),
        ('singles', singles, contact ~ ' - @hr', 0.87, 'hit_factor'),
        ('gap_hits', gap_hits, contact ~ ' - @hr', 0.8, 'hit_factor'),
        ('sf', known.sf, contact ~ ' - @hr', 0.85, none),
        ('triples', '@triples', gap_hits, 0.87, none),
        ('sb', '@sb', on_first, 0.6, none),
        ('r', '@r - @hr', on_first ~ ' + 1.4 * ' ~ gap_hits, 0.6, none),
        ('rbi', '@rbi - @hr', runners_driven_in, 0.6, none),
    ] %}
        {% do skills.append({
            'name': name,
            'league': name ~ '_league',
            'events': '(' ~ events | replace('@', line) ~ ')::double',
            'chances': '(' ~ chances | replace('@', line) ~ ')::double',
            'decay': decay,
            'park': park,
        }) %}
    {% endfor %}
    {{ return(skills) }}
{% endmacro %}

{# A skill's rate among the batters of a window, where it was counted. Pitchers are left out. #}
{% macro league_skill_rate(skill, window) -%}
    {%- set counted = 'filter (where not is_pitcher and ' ~ skill.events ~ ' is not null)' -%}
    {{ rate(
        'sum(' ~ skill.events ~ ') ' ~ counted ~ ' over ' ~ window,
        'sum(' ~ skill.chances ~ ') ' ~ counted ~ ' over ' ~ window
    ) }}
{%- endmacro %}

{# Age on June 30, with its fraction. #}
{% macro exact_age(season, birth_date) -%}
    (make_date({{ season }}, 6, 30) - {{ birth_date }}) / 365.25
{%- endmacro %}

{# The standard deviations either side of a normal's mean that hold 80% of it. #}
{% macro z_80() -%}
    1.2816
{%- endmacro %}

{# The rates per plate appearance that projections are scored on, as a struct. #}
{% macro scored_rates(line, pa, suffix='') -%}
    {%- set count = line ~ '%s' ~ suffix -%}
    struct_pack(
        -- With fixed weights, whatever the season.
        woba := (
            0.7 * ({{ count % 'bb' }} + {{ count % 'hbp' }}) + 0.88 * {{ count % 'h' }}
            + 0.4 * ({{ count % 'doubles' }} + {{ count % 'triples' }}) + 1.15 * {{ count % 'hr' }}
        )::double / {{ pa }},
        hr := {{ count % 'hr' }} / {{ pa }},
        so := {{ count % 'so' }} / {{ pa }},
        bb := ({{ count % 'bb' }} + {{ count % 'hbp' }}) / {{ pa }}
    )
{%- endmacro %}
