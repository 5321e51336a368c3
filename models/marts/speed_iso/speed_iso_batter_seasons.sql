{{ by_season() }}

with runners as (

    select * from {{ ref('feat_speed_iso__runners') }}

),

fits as (

    select
        *,
        unnest(['article', 'longball']) as model
    from {{ unbundle(ref('fit_speed_iso__hits'), 'seasons') }}

),

hits as (

    select
        player_id,
        season,
        count(*) as hit_count
    from {{ ref('feat_speed_iso__hits') }}
    group by player_id, season

),

predictions as (

    select
        player_id,
        season,
        model,
        count(*) as modelled_hits,
        sum(extra_bases - predicted_bases) as unexpected_bases,
        sum(predicted_bases - average_runner_bases) as speed_bases,
        sum(second_error) as second_error,
        sum(third_error) as third_error,
        -- How far his total strays from its expectation by chance; labels give no such figure.
        case
            when model = 'longball'
                then {{ z_90() }} * sqrt(sum(p_double + 4 * p_triple - power(predicted_bases, 2)))
        end as chance_bases
    from {{ ref('mart_speed_iso__predictions') }}
    group by player_id, season, model

),

joined as (

    select
        runners.*,
        fits.model,
        fits.fitted_on,
        predictions.modelled_hits,
        predictions.unexpected_bases,
        predictions.speed_bases,
        predictions.second_error,
        predictions.third_error,
        predictions.chance_bases,
        coalesce(hits.hit_count, 0) as hit_count,
        -- Home runs, and hits that could not be modelled, keep the bases that they really earned.
        runners.extra_bases - coalesce(predictions.unexpected_bases, 0) as predicted_bases
    from runners
    inner join fits on runners.season = fits.season
    left join hits on runners.player_id = hits.player_id and runners.season = hits.season
    left join predictions
        on
            runners.player_id = predictions.player_id
            and runners.season = predictions.season
            and fits.model = predictions.model

)

{% set interval = ['speed_bases', 'sprint_speed - league_speed', 'second_error', 'third_error'] %}

select
    joined.player_id,
    players.player_name,
    coalesce(lines.team, joined.team) as team,
    joined.season,
    joined.model,
    joined.fitted_on,
    joined.sprint_speed,
    joined.speed_source,
    joined.league_speed,
    joined.ab,
    coalesce(joined.modelled_hits, 0)::integer as modelled_hits,
    (joined.hit_count - coalesce(joined.modelled_hits, 0))::integer as unmodelled_hits,
    {{ rate('joined.extra_bases', 'joined.ab') }} as iso,
    {{ rate('joined.predicted_bases', 'joined.ab') }} as predicted_iso,
    {{ rate(not_below_zero('joined.predicted_bases - joined.chance_bases'), 'joined.ab') }}
        as predicted_iso_low,
    {{ rate('joined.predicted_bases + joined.chance_bases', 'joined.ab') }} as predicted_iso_high,
    {{ rate('joined.unexpected_bases', 'joined.ab') }} as residual,
    joined.speed_bases as bases_over_average,
    {{ speed_interval(-1, *interval) }} as bases_over_average_low,
    {{ speed_interval(1, *interval) }} as bases_over_average_high,
    bases_over_average / joined.ab as iso_over_average,
    bases_over_average_low / joined.ab as iso_over_average_low,
    bases_over_average_high / joined.ab as iso_over_average_high,
    {{ statcast_share('joined.pa', 'lines') }} as statcast_share
from joined
left join {{ ref('int_players') }} as players on joined.player_id = players.player_id
left join {{ ref('int_season_lines') }} as lines
    on joined.player_id = lines.player_id and joined.season = lines.season
