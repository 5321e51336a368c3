with lines as (

    select * from {{ ref('int_batting_lines') }}
    where game_type = 'regular'

),

players as (

    select * from {{ ref('players') }}

),

missing as (

    select * from {{ ref('int_missing_seasons') }}

),

unmatched as (

    select * from {{ ref('int_unmatched_batters') }}

),

-- Where the loaded games are only a part of his season, Lahman's line stands in.
chosen as (

    select * from lines
    qualify (source = 'games') = coalesce(
        bool_and(is_complete or is_official) filter (source = 'games')
            over (partition by player_id, season),
        false
    )

),

careers as (

    select
        player_id,
        min(season) as first_season,
        max(season) as last_season,
        count(distinct season)::integer as seasons,
        {%- for column in ['games'] + batting_counts() if column != 'rbi' %}
            sum({{ column }})::integer as {{ column }},
        {%- endfor %}
        sum(coalesce(rbi, rbi_at_least))::integer as rbi,
        nullif(concat_ws(
            ', ',
            {%- for column in batting_counts() %}
                if(count({{ column }}) between 1 and count(*) - 1, '{{ column }}', null)
                {{- ',' if not loop.last }}
            {%- endfor %}
        ), '') as partly_known,
        case
            when not bool_and(is_complete) then false
            when count(is_complete) = count(*) then true
        end as is_complete
    from chosen
    group by player_id
    having max(greatest(pa, r, sb, cs)) > 0

)

select
    careers.* replace (
        case
            when not careers.is_complete then false
            when careers.player_id in (select unmatched.player_id from unmatched) then null
            -- He may have played in a season next to his own that is not on record.
            when not exists (
                select 1 from missing
                where missing.season between careers.first_season - 1 and careers.last_season + 1
            ) then careers.is_complete
        end as is_complete
    ),
    players.player_name,
    players.position,
    {{ slash_line('careers') }}
from careers
left join players on careers.player_id = players.player_id
