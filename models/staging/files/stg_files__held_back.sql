{% for name, table, is_kept in [
    ('Statcast', source('savant', 'savant_plate_appearances'), through_as_of('game_date')),
    ('sprint speed', source('savant', 'sprint_speeds'), before_as_of('season')),
    ('event files', source('retrosheet', 'retrosheet_games'), through_as_of('game_date')),
    ('game logs', source('retrosheet', 'retrosheet_game_logs'), through_as_of('game_date')),
] %}
    select distinct '{{ name }}' as source from {{ table }}
    where not ({{ is_kept }})
    {{ 'union all' if not loop.last }}
{% endfor %}
