-- Each batter is compared with himself, so lasting traits that go with speed cancel out.
with batters as (

    select * from {{ ref('speed_iso_batter_seasons') }}
    where model = 'longball' and speed_source = 'measured' and modelled_hits >= 30

),

results as (

    select
        player_id,
        season,
        avg(extra_bases - contact_extra_bases) as over_contact
    from {{ ref('speed_iso_hits') }}
    group by player_id, season

),

seasons as (

    select
        batters.*,
        batters.bases_over_average / batters.modelled_hits as expected,
        -- Less the league's own miss that season, which is no batter's doing.
        results.over_contact
        - sum(results.over_contact * batters.modelled_hits - batters.bases_over_average) over league
        / sum(batters.modelled_hits) over league as observed
    from batters
    inner join results on batters.player_id = results.player_id and batters.season = results.season
    window league as (partition by batters.season)

)

select
    later.player_id,
    later.player_name,
    later.team,
    later.season,
    later.sprint_speed - earlier.sprint_speed as speed_change,
    later.expected - earlier.expected as expected_change,
    later.observed - earlier.observed as observed_change,
    1 / (1 / earlier.modelled_hits + 1 / later.modelled_hits) as weight
from seasons as later
inner join seasons as earlier
    on later.player_id = earlier.player_id and later.season = earlier.season + 1
