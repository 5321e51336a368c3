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
{% macro presavg_chances_of_a_hit(at_bats, average) -%}
    list_transform({{ at_bats }}, lambda n: 1 - power(1 - {{ average }}, n))
{%- endmacro %}

{# The game_order that a game would have. #}
{% macro presavg_game_order(game_date, game_number) -%}
    10 * ({{ game_date }} - date '1800-01-01') + {{ game_number }}
{%- endmacro %}

{# Whether a team may have played a game that is not loaded, between two values of game_order. #}
{% macro presavg_has_unseen_game(team, after, before) -%}
    exists (
        select 1 from {{ ref('feat_presavg__unseen_games') }} as unseen
        where
            unseen.unseen_team = {{ team }}
            and unseen.unseen_order > {{ after }}
            and unseen.unseen_order < {{ before }}
    )
{%- endmacro %}
