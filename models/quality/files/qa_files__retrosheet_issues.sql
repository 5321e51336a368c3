select
    'warning' as severity,
    'other_league' as issue,
    season,
    document,
    null as game_id,
    count(*) as row_count,
    format(
        'Games such as {} at {} are left out: no team list, game log or Lahman table puts both '
        || 'teams in a major league.',
        min_by(away_team, game_id),
        min_by(home_team, game_id)
    ) as detail
from {{ ref('stg_retrosheet__game_types') }}
where game_type = 'other_league'
group by season, document
union all
select
    'warning' as severity,
    'plays_disagree_with_game_log' as issue,
    season,
    null as document,
    game_id,
    1 as row_count,
    'The plays of ' || game_id || ' end at another score or out than its game log, so they are '
    || 'in no total.' as detail
from {{ ref('stg_retrosheet__games') }}
where disagrees_with_log and {{ through_as_of('game_date') }}
