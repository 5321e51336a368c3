{{ config(materialized='ephemeral') }}

with loaded as (

    select
        count(distinct season) as seasons,
        count(*) filter (is_whole_game) as whole_sides,
        count(*) as sides
    from {{ ref('feat_presavg__team_games') }}

)

select
    case when sides = 0 then 'empty' when whole_sides = 0 then 'partial' else 'ok' end as status,
    case status
        when 'empty'
            then 'Needs batters'' games: add Statcast exports or Retrosheet event files.'
        when 'partial'
            then
                'No whole game is loaded, so hit_probability knows no opponent or park: '
                || 'add whole days of Statcast, or Retrosheet event files.'
        else format('Built from batters'' games of {} season{}.', seasons, if(seasons = 1, '', 's'))
    end as reason
from loaded
