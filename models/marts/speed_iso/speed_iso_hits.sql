{{ by_season() }}

with hits as (

    select * from {{ ref('feat_speed_iso__hits') }}

),

predictions as (

    select * from {{ ref('mart_speed_iso__predictions') }}

)

select
    hits.game_id,
    hits.game_pk,
    hits.at_bat_number,
    hits.season,
    hits.player_id,
    hits.event,
    hits.extra_bases,
    case
        when hits.handling = 'modelled' and longball.p_single is null then 'no_fit'
        else hits.handling
    end as handling,
    hits.hit_distance,
    hits.coordinate_distance,
    ['single', 'double', 'triple'][article.predicted_bases::integer + 1] as article_event,
    longball.p_single,
    longball.p_double,
    longball.p_triple,
    longball.predicted_bases as expected_extra_bases,
    longball.average_runner_bases as average_runner_extra_bases,
    longball.contact_bases as contact_extra_bases
from hits
left join predictions as article
    on
        hits.game_pk = article.game_pk
        and hits.at_bat_number = article.at_bat_number
        and article.model = 'article'
left join predictions as longball
    on
        hits.game_pk = longball.game_pk
        and hits.at_bat_number = longball.at_bat_number
        and longball.model = 'longball'
