{# The rates that hit_probability follows, each as [successes, trials] of a batting line. #}
{% macro presavg_rates() %}
    {{ return({
        'strikeout': ['so', 'ab'],
        'home_run': ['hr', 'ab - so'],
        'in_play': ['h - hr', 'ab - so - hr'],
    }) }}
{% endmacro %}

{# Each rate's two counts, as columns such as strikeout_count and strikeout_trials. #}
{% macro presavg_rate_counts(type) -%}
    {%- for name, (successes, trials) in presavg_rates().items() %}
        ({{ successes }})::{{ type }} as {{ name }}_count,
        ({{ trials }})::{{ type }} as {{ name }}_trials{{ ',' if not loop.last }}
    {%- endfor %}
{%- endmacro %}

{# The parameters were fitted to 1999-2010, which are therefore not scored. #}
{% macro presavg_samples() -%}
    {{ scored_samples([
        ('before 1999', 0, 1998, true),
        ('2011-2024', 2011, 2024, true),
        ('after 2024', 2025, 9999, true),
    ]) }}
{%- endmacro %}

{# The chance of a hit in each of some games, given a list of their at-bats. #}
{% macro presavg_hit_in_every_game(at_bats, average) -%}
    list_product(list_transform(list_sort({{ at_bats }}), lambda n: 1 - power(1 - {{ average }}, n)))
{%- endmacro %}

{# A number that orders a team's games. #}
{% macro presavg_moment(game_date, game_number) -%}
    ({{ game_date }} - date '1800-01-01') * 10 + {{ game_number }}
{%- endmacro %}
