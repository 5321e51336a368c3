{# A rotation is the starters of this many games. Until half are played, last season's count too. #}
{% set rotation_games = 10 %}

with sides as (

    select * from {{ ref('feat_matchups__sides') }}

),

appearances as (

    select * from {{ ref('feat_matchups__appearances') }}

),

teams as (

    select * from {{ ref('int_teams') }}

),

starts as (

    select
        season,
        pitcher_id,
        opponent as team,
        row_number() over (
            partition by season, opponent order by min(game_date) desc, game_id desc
        ) as recency,
        arg_max(opponent, (min(game_date), game_id)) over (partition by season, pitcher_id)
            as latest_team
    from appearances
    where pitcher_id is not null
    group by season, game_id, pitcher_id, opponent

),

rotations as (

    select
        season,
        team,
        pitcher_id,
        count(*) as pitcher_weight
    from starts
    where recency <= {{ rotation_games }} and team = latest_team
    group by season, team, pitcher_id
    union all
    select
        later.season,
        later.team,
        pitchers.player_id as pitcher_id,
        pitchers.starts / 32 as pitcher_weight
    from {{ ref('int_pitcher_seasons') }} as pitchers
    inner join teams as earlier on pitchers.season = earlier.season and pitchers.team = earlier.team
    inner join teams as later
        on earlier.franchise_id = later.franchise_id and earlier.season + 1 = later.season
    anti join starts on later.season = starts.season and pitchers.player_id = starts.pitcher_id
    anti join starts as fifth
        on
            later.season = fifth.season
            and later.team = fifth.team
            and fifth.recency = {{ rotation_games // 2 }}
    where pitchers.starts >= 8

),

opposed as (

    select
        sides.*,
        coalesce(sides.named_pitcher_id, rotations.pitcher_id) as pitcher_id,
        coalesce(rotations.pitcher_weight, 1)::double as pitcher_weight
    from sides
    left join rotations
        on
            sides.named_pitcher_id is null
            and sides.season = rotations.season
            and sides.opponent = rotations.team

),

batters as (

    select  -- noqa: AM07
        opposed.*,
        appearances.player_id,
        appearances.lineup_slot,
        true as is_lineup_known
    from opposed
    inner join appearances
        on opposed.game_id = appearances.game_id and opposed.team = appearances.team
    union all by name
    select
        opposed.*,
        rosters.player_id,
        rosters.lineup_slot,
        false as is_lineup_known
    from opposed
    inner join {{ ref('feat_matchups__rosters') }} as rosters
        on opposed.season = rosters.season and opposed.team = rosters.team and rosters.hand is null
    anti join appearances
        on opposed.game_id = appearances.game_id and opposed.team = appearances.team

),

batter_games as (

    select
        *,
        true as is_starter,
        player_id = own_pitcher_id as is_starting_pitcher
    from batters

),

keyed as (

    {{ with_matchup_keys('batter_games') }}

)

select
    keyed.*,
    if(keyed.is_lineup_known, 1, rosters.p_start)::double as p_start
from keyed
left join {{ ref('feat_matchups__rosters') }} as rosters
    on
        keyed.player_id = rosters.player_id
        and keyed.season = rosters.season
        and keyed.p_throws is not distinct from rosters.hand
