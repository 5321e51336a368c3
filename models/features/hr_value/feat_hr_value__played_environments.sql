with played as (

    select distinct
        season,
        game_type
    from {{ ref('int_all_games') }}
    where source != 'retrosheet_game_logs'

)

select
    environments.*,
    played.game_type
from {{ ref('feat_hr_value__environments') }} as environments
inner join played on environments.season = played.season
