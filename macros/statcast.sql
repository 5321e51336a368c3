{# What an export says of a turn's batted ball and pitches. #}
{% macro statcast_measures() %}
    {{ return([
        'bb_type', 'launch_speed', 'launch_angle', 'launch_speed_angle', 'hit_distance', 'hc_x',
        'hc_y', 'estimated_ba', 'estimated_slg', 'estimated_woba', 'pitches', 'swings', 'whiffs',
        'zone_pitches', 'zone_swings', 'zone_whiffs', 'outside_pitches', 'chases',
    ]) }}
{% endmacro %}

{# The bases, 0 to 7, of a list of the runners on first, second and third. #}
{% macro bases_of(runners) -%}
    case when {{ runners }} is not null
        then
            ({{ runners }}[1] is not null)::integer
            + 2 * ({{ runners }}[2] is not null)::integer
            + 4 * ({{ runners }}[3] is not null)::integer
    end
{%- endmacro %}

{# Since 2017 an intentional walk needs no pitch, and many exports have no row for one. #}
{% macro is_signalled_walk() -%}
    (event is not distinct from 'intentional_walk' and coalesce(pitches, 0) = 0)
{%- endmacro %}

{# From its last scheduled inning on, a game ends on a third out or when the home side goes ahead. #}
{% macro is_game_over(halves, is_third_out, is_run, home_leads, home_trails) -%}
    case
        when {{ halves }} % 2 = 1 then {{ is_third_out }} and {{ home_leads }}
        else ({{ is_third_out }} and {{ home_trails }}) or ({{ is_run }} and {{ home_leads }})
    end
{%- endmacro %}
