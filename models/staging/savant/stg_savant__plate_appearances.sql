{{ by_season() }}

with exported as (

    select * from {{ source('savant', 'savant_plate_appearances') }}

),

files as (

    select * from {{ source('files', 'files') }}

),

team_codes as (

    select
        unnest([alias, team]) as code,
        first_season
    from {{ ref('team_aliases') }}

),

listed as (

    select distinct
        file_id,
        document,
        season,
        game_pk,
        home_team,
        away_team
    from exported

),

games as (

    select
        listed.document,
        listed.game_pk,
        listed.season,
        listed.home_team,
        listed.away_team,
        -- 1 is the season's newest export.
        dense_rank() over (
            partition by listed.season order by {{ newest_file_first() }}, listed.document desc
        ) as recency,
        -- Savant's minor-league search has the same columns, and COL is also Columbus there.
        -- MLB's schedule vouches for a club whose code is new.
        (
            select count(distinct team_codes.code) from team_codes
            where
                team_codes.code in (listed.home_team, listed.away_team)
                and team_codes.first_season <= listed.season
        ) + (
            listed.game_pk in (select mlb.game_pk from {{ ref('stg_mlb__games') }} as mlb)
        )::integer < 2 as is_other_league
    from listed
    inner join files on listed.file_id = files.file_id

)

select
    exported.document,
    games.recency,
    games.is_other_league,
    {%- for column in [
        'game_pk', 'at_bat_number', 'season', 'game_type', 'game_date', 'home_team', 'away_team',
        'batter', 'pitcher', 'stand', 'p_throws', 'event', 'des', 'inning', 'balls', 'bat_score',
        'fld_score', 'post_bat_score',
    ] + statcast_measures() if column != 'hit_distance' %}
        exported.{{ column }},
    {%- endfor %}
    exported.events as savant_event,
    exported.hit_distance_sc as hit_distance,
    exported.inning_topbot = 'Bot' as is_bottom,
    -- The state at the turn's last pitch. Runners are listed from first base to third.
    exported.outs_when_up as outs_before,
    case
        when exported.bases is not null then [exported.on_1b, exported.on_2b, exported.on_3b]
    end as runners_before,
    -- And at its first pitch, if the export has that one.
    case when exported.first_pitch_number = 1 then exported.first_outs end as outs_at_start,
    case when exported.first_pitch_number = 1 then exported.first_bat_score end as score_at_start,
    case
        when exported.first_pitch_number = 1 and exported.first_bases is not null
            then [exported.first_on_1b, exported.first_on_2b, exported.first_on_3b]
    end as runners_at_start
from exported
inner join games using (document, game_pk, season, home_team, away_team)  -- noqa: ST07
where {{ through_as_of('exported.game_date') }}
