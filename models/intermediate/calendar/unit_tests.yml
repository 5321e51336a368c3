unit_tests:
  - name: mlbs_schedule_supersedes_retrosheets_day_by_day
    description: >-
      MLB's file has one team's game of May 1. A makeup on May 3 makes a double-header, a rain-out
      with no makeup is cancelled, and a note on who batted last is neither.
    model: int_schedule
    given:
      - input: ref('stg_mlb__schedule')
        format: csv
        rows: |
          game_pk,game_type,game_date,game_number,home_team,away_team,status,is_called_off
          1,regular,2030-05-01,0,A,B,Postponed,true
          2,postseason,2030-10-09,0,A,B,Scheduled,false
      - input: ref('stg_retrosheet__schedules')
        rows:
          - {game_date: 2030-05-01, home_team: A, away_team: B}
          - {game_date: 2030-05-01, home_team: C, away_team: D}
          - {game_date: 2030-05-02, home_team: C, away_team: D, postponement: Rain,
             makeup_date: 2030-05-03}
          - {game_date: 2030-05-03, home_team: C, away_team: D, postponement: D batted last}
          - {game_date: 2030-05-04, home_team: C, away_team: D, postponement: Rain}
    expect:
      format: csv
      rows: |
        game_date,game_number,home_team,is_superseded,is_postponed,is_cancelled
        2030-05-01,0,A,false,true,false
        2030-05-01,0,A,true,false,false
        2030-05-01,0,C,false,false,false
        2030-05-03,1,C,false,false,false
        2030-05-03,2,C,false,false,false
        2030-05-04,0,C,false,false,true

  - name: an_absent_game_is_to_come_postponed_missing_or_unknown
    description: >-
      Of June 1's three games one is absent, and nothing says why. June 2 is absent whole. June 3's
      rain-out was made up in the other park on June 4. On June 5 the second game of a double-header
      is loaded, the first is final but absent, and another is postponed.
    model: int_unplayed_games
    given:
      - input: ref('int_schedule')
        format: sql
        rows: |
          select
              2030 as season, make_date(2030, 6, day) as game_date, game_pk, game_number,
              teams[1] as home_team, teams[2] as away_team, [teams[1], teams[2]] as matchup,
              null::varchar as park, status = 'final' as is_final, status = 'off' as is_postponed,
              false as is_cancelled, false as is_superseded
          from (values
              (1, 'AB', null, 0, ''), (1, 'CD', null, 0, ''), (1, 'EF', null, 0, ''),
              (2, 'AC', null, 0, ''), (3, 'BC', null, 0, ''), (20, 'BC', null, 0, ''),
              (5, 'AE', 1, 1, 'final'), (5, 'AE', 2, 2, 'final'), (5, 'BF', 3, 0, 'off')
          ) as games (day, teams, game_pk, game_number, status)
      - input: ref('int_games')
        format: csv
        rows: |
          season,game_date,game_pk,game_number,home_team,away_team,source
          2030,2030-06-01,11,0,A,B,statcast
          2030,2030-06-01,12,0,D,C,statcast
          2030,2030-06-04,13,0,C,B,statcast
          2030,2030-06-05,2,2,A,E,statcast
      - input: ref('stg_retrosheet__game_logs')
        rows: []
      - input: ref('home_parks')
        rows: [{team: B, since: 2008-01-01, park: BBB01}]
    expect:
      format: csv
      rows: |
        game_id,park,status
        E203006010,E,unknown
        A203006020,A,missing
        A203006051,A,missing
        B203006050,BBB01,postponed
        B203006200,BBB01,scheduled

  - name: without_a_schedule_missing_games_are_estimated
    description: >-
      In a league of three teams only A and B are loaded, from Friday to the next Sunday. The
      All-Star break is no gap, but the Saturday before it is, and C cannot have rested throughout.
    model: int_missing_games
    given:
      - input: ref('int_seasons')
        rows:
          - {season: 1990, first_date: 1990-07-06, last_date: 1990-07-14, teams: 3,
             games_left_source: assumed_full_season}
      - input: ref('int_games')
        format: csv
        rows: |
          season,game_date,home_team,away_team,source
          1990,1990-07-06,A,B,statcast
          1990,1990-07-08,A,B,statcast
          1990,1990-07-13,A,B,statcast_partial
          1990,1990-07-14,A,B,statcast
      - input: ref('int_schedule')
        format: sql
        rows: select date '1990-07-14' as game_date
      - input: ref('int_unplayed_games')
        format: sql
        rows: >-
          select 1990 as season, date '1990-07-14' as game_date, ['C', 'D'] as matchup,
          'missing' as status
    expect:
      format: csv
      rows: |
        game_date,team,is_estimate
        1990-07-06,,true
        1990-07-07,A,true
        1990-07-07,B,true
        1990-07-07,,true
        1990-07-08,,true
        1990-07-13,A,false
        1990-07-13,B,false
        1990-07-13,,true
        1990-07-14,C,false
        1990-07-14,D,false

  - name: a_season_is_finished_only_on_evidence
    description: >-
      A league of two teams, so a full season is 324 team-games. Lahman says that 2020 was short
      and that 2021 lacks a game. A season with no schedule may lose a game, but not five. With
      one, it ends when only a rain-out is left, but not while a game is missing or to come. The
      schedule of 2035 stops in June. The logs of 1890 have no home runs.
    model: int_seasons
    overrides:
      vars: {as_of: null}
    given:
      - input: ref('int_team_games')
        format: sql
        rows: |
          select season, make_date(season, 4, 1) + game::integer as game_date, team,
              if(season > 1890, 1, null) as hr
          from (
              values (1890, 130), (2020, 60), (2021, 161), (2030, 161), (2031, 157), (2032, 60),
              (2033, 60), (2034, 60), (2035, 60)
          ) as seasons (season, games), range(162) as numbers (game), (values ('A'), ('B')) as teams (team)
          where game < games
      - input: ref('stg_lahman__games_played')
        format: csv
        rows: |
          season,team,g
          2020,A,60
          2020,B,60
          2021,A,162
          2021,B,162
      - input: ref('int_schedule')
        format: sql
        rows: |
          select season, false as is_superseded,
              make_date(season, 4, 1) + (game * if(season = 2035, 1, 3))::integer as game_date
          from range(2032, 2036) as seasons (season), range(61) as games (game)
      - input: ref('int_unplayed_games')
        format: csv
        rows: |
          season,status
          2032,postponed
          2033,missing
          2034,scheduled
          2035,scheduled
      - input: ref('int_games')
        format: sql
        rows: |
          select season, 'A' as home_team, 'statcast' as source, true as has_batter_lines
          from range(1890, 2036) as seasons (season)
      - input: ref('stg_retrosheet__game_logs')
        rows: []
      - input: ref('stg_files__files')
        rows: []
    expect:
      format: csv
      rows: |
        season,is_finished,team_games_left,games_left_source,is_fully_loaded
        2020,true,0,played,true
        2021,false,2,assumed_full_season,false
        2030,true,0,played,true
        2031,false,10,assumed_full_season,
        2032,true,0,played,true
        2033,false,2,schedule,false
        2034,false,2,schedule,true
        2035,false,204,assumed_full_season,

  - name: seasons_between_lahman_and_the_files_are_missing
    description: >-
      Nothing has 2025, a batter's export is all there is of 2026, and the simulated league opens no
      gap.
    model: int_missing_seasons
    given:
      - input: ref('int_season_lines')
        rows:
          - {season: 2024, is_complete: true}
          - {season: 2026}
          - {season: 2027, is_complete: true}
          - {season: 2101, is_complete: true}
      - input: ref('int_seasons')
        rows: [{season: 2101, is_simulated: true, is_major_league: false}]
    expect:
      rows:
        - {season: 2025, is_partly_loaded: false}
        - {season: 2026, is_partly_loaded: true}
