{# The counts that the filter learns from, each as the events that it counts. #}
{% macro matchup_counts() %}
    {{ return({
        'pa': 'true',
        'walks': 'not is_at_bat and not is_in_play',
        'so': "event = 'strikeout'",
        'hr': 'total_bases = 4',
        'h': 'total_bases > 0',
        'gap_hits': 'total_bases in (2, 3)',
    }) }}
{% endmacro %}

{# Few are younger or older, so the ages at either end share an effect. #}
{% macro matchup_age(age) -%}
    if({{ age }} is null, null, least(greatest({{ age }}, 21), 39))
{%- endmacro %}

{#
    Adds to a CTE of batter-games what else is known of them that morning. Games played and games
    to come share it, so that both are forecast from the same facts.
#}
{% macro with_matchup_keys(rows) -%}
    select
        {{ rows }}.*,
        coalesce(batters.bats, case
            when against_left.hand = 'R' and against_right.hand = 'L' then 'B'
            else coalesce(against_right.hand, against_left.hand)
        end) as batting_hand,
        coalesce(pitchers.throws, throwing.hand) as p_throws,
        if(batting_hand = 'B', if(p_throws = 'L', 'R', if(p_throws = 'R', 'L', null)), batting_hand)
            as stand,
        -- Last season's, in whole feet a second. This season's leaderboard holds later games.
        if(
            speeds.sprint_speed is null, null, least(greatest(round(speeds.sprint_speed), 24), 30)
        )::integer as speed,
        nullif({{ rows }}.scheduled_innings < 9, false) as is_short_game,
        {{ matchup_age(age_in(rows ~ '.season', 'batters.birth_date')) }} as age,
        -- A pitcher who bats higher than eighth is a hitter too.
        nullif({{ rows }}.is_starting_pitcher and {{ rows }}.lineup_slot >= 8, false) as is_pitcher,
        dayofyear({{ rows }}.game_date)::integer as day,
        -- March counts with April, and October with late September.
        (least(greatest(dayofyear({{ rows }}.game_date), 91), 270) // 15)::integer as fortnight,
        nullif(dayofyear({{ rows }}.game_date) < 130, false) as is_spring
    from {{ rows }}
    left join {{ ref('int_players') }} as batters on {{ rows }}.player_id = batters.player_id
    left join {{ ref('int_players') }} as pitchers on {{ rows }}.pitcher_id = pitchers.player_id
    left join {{ ref('int_sprint_speeds') }} as speeds
        on {{ rows }}.player_id = speeds.player_id and {{ rows }}.season - 1 = speeds.season
    {%- for role in ['against_left', 'against_right', 'throwing'] %}
        left join {{ ref('feat_matchups__hands') }} as {{ role }}
            on
                {{ role }}.role = '{{ role }}'
                and {{ rows }}.{{ 'pitcher_id' if role == 'throwing' else 'player_id' }} = {{ role }}.player_id
                and {{ rows }}.game_date > {{ role }}.first_date
    {%- endfor %}
{%- endmacro %}

{# The model was made on 2009-2021, and its Statcast terms on 2022. #}
{% macro matchup_samples() -%}
    {{ scored_samples([
        ('before 2009', 0, 2008, true),
        ('2022-2024', 2022, 2024, false),
        ('2023-2024', 2023, 2024, true),
        ('after 2024', 2025, 9999, true),
    ]) }}
{%- endmacro %}
