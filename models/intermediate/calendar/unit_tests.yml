unit_tests:
  - name: unplayed_games_are_ahead_put_off_or_missing
    description: >-
      Of June 1's three games rain took one, which is still owed. June 2 is missing whole. June 3's
      rain-out was made up in the other park on June 4, and a game of June 5 is final but absent.
      A game of June 3 that is loaded in part was no rain-out. Nor were team G's twelve in 2031.
    model: int_unplayed_games
    given:
      - input: ref('int_schedule')
        format: sql
        rows: |
          select
              2030 as season, make_date(2030, 6, day) as game_date, string_split(teams, ' ') as matchup,
              day = 5 as is_known_played, false as is_postponed
          from (values
              (1, 'A B'), (1, 'C D'), (1, 'E F'), (2, 'A C'), (2, 'B D'), (3, 'A D'), (3, 'B C'),
              (3, 'E F'), (3, 'G H'), (5, 'A E'), (5, 'B F'), (20, 'A B'), (20, 'A B')
          ) as games (day, teams)
          union all
          select 2031, date '2031-06-01', string_split(teams, ' '), false, false
          from (values ('A B'), ('G H')) as games (teams), range(12)
      - input: ref('int_games')
        rows: [{game_date: 2030-06-03, home_team: F, away_team: E, source: statcast_partial}]
      - input: ref('int_team_games')
        format: sql
        rows: |
          select 2030 as season, make_date(2030, 6, day) as game_date, team, opponent, is_home
          from (values
              (1, 'A', 'B', true), (1, 'B', 'A', false), (1, 'D', 'C', true), (3, 'A', 'D', true),
              (3, 'G', 'H', true), (4, 'C', 'B', true), (5, 'A', 'E', true)
          ) as games (day, team, opponent, is_home)
          union all
          select 2031, date '2031-06-01', 'A', 'B', true from range(12)
    expect:
      format: csv
      rows: |
        game_date,is_ahead,is_missing
        2030-06-06,false,false
        2030-06-02,false,true
        2030-06-02,false,true
        2030-06-03,false,true
        2030-06-05,false,true
        2030-06-20,true,false
        2030-06-20,true,false
        2031-06-01,false,true
        2031-06-01,false,true
        2031-06-01,false,true
        2031-06-01,false,true
        2031-06-01,false,true
        2031-06-01,false,true
        2031-06-01,false,true
        2031-06-01,false,true
        2031-06-01,false,true
        2031-06-01,false,true
        2031-06-01,false,true
        2031-06-01,false,true

  - name: schedules_drop_cancelled_games_and_fragments
    description: >-
      2030 has MLB's schedule, which outranks Retrosheet's. In 2031 MLB's is one week, so
      Retrosheet's stands, with a makeup, a cancellation and a note that is neither. In 2032 it stops
      early in September, and in 2033 it starts late, after some games but not all. In 2034 what
      it lists and what is loaded make a full season.
    model: int_schedule
    given:
      - input: ref('stg_mlb__schedule')
        format: csv
        rows: |
          season,game_date,home_team,away_team,status,game_type
          2030,2030-05-01,A,B,Completed Early,regular
          2030,2030-09-02,A,B,Cancelled,regular
          2030,2030-09-03,A,B,Postponed,regular
          2030,2030-09-28,A,B,Scheduled,regular
          2031,2031-05-01,A,B,Final,regular
          2032,2032-04-01,A,B,Final,regular
          2032,2032-09-09,A,B,Scheduled,regular
          2033,2033-07-01,A,B,Scheduled,regular
          2033,2033-09-28,A,B,Scheduled,regular
          2034,2034-09-28,A,B,Scheduled,regular
      - input: ref('int_games')
        format: sql
        rows: |
          select season, make_date(season, 4, 1) as game_date
          from (values (2033, 50), (2034, 161)) as seasons (season, games), range(games)
      - input: ref('stg_retrosheet__schedules')
        rows:
          - {season: 2030, game_date: 2030-09-09, home_team: A, away_team: B}
          - {season: 2031, game_date: 2031-05-01, home_team: A, away_team: B,
             postponement: Rain, makeup_date: 2031-09-01}
          - {season: 2031, game_date: 2031-05-02, home_team: A, away_team: B, postponement: Rain}
          - {season: 2031, game_date: 2031-09-03, home_team: A, away_team: B,
             postponement: B batted last}
          - {season: 2031, game_date: 2031-09-28, home_team: A, away_team: B}
    expect:
      format: csv
      rows: |
        game_date,is_known_played,is_postponed
        2030-05-01,true,false
        2030-09-03,false,true
        2030-09-28,false,false
        2031-09-01,false,false
        2031-09-03,false,false
        2031-09-28,false,false
        2034-09-28,false,false

  - name: gaps_without_a_schedule_are_missing_days
    description: >-
      In 2030 the week after an opener abroad is no gap. In 2031 the files start late. In 2032 the
      All-Star break is no gap, but the Saturday before it is, and so is a game that is cut short.
    model: int_missing_days
    given:
      - input: ref('int_seasons')
        format: csv
        rows: |
          season,last_date,teams,is_finished,may_lack_days,games_left_source
          2030,2030-03-28,30,false,true,assumed_full_season
          2031,2031-04-11,30,false,true,assumed_full_season
          2032,2032-07-16,30,false,true,assumed_full_season
      - input: ref('int_games')
        format: sql
        rows: |
          select
              year(game_date) as season, game_date::date as game_date,
              if(game_date = '2032-07-16', 'statcast_partial', 'statcast') as source
          from (
              select unnest(['2030-03-19', '2030-03-28', '2031-04-11', '2032-07-11', '2032-07-16']::date[])
              union all
              select unnest(generate_series(date '2032-04-01', date '2032-07-09', interval 1 day))
          ) as days (game_date)
      - input: ref('int_unplayed_games')
        rows: []
    expect:
      format: csv
      rows: |
        game_date,games_missing
        2031-04-01,14
        2031-04-02,14
        2031-04-03,14
        2031-04-04,14
        2031-04-05,14
        2031-04-06,14
        2031-04-07,14
        2031-04-08,14
        2031-04-09,14
        2031-04-10,14
        2032-07-10,14
        2032-07-16,1

  - name: a_season_is_finished_only_on_evidence
    description: >-
      A league of two teams, so a full season is 324 team-games. Lahman says that 2020 was short
      and that 2021 lacks a game. Later seasons without a schedule may lose a game, but not five.
      With one, a short season ends when only a rain-out is left, but not while a day is missing,
      nor with six games unexplained. In 2022 the schedule, with nothing left, outranks Lahman.
      A game of 2035 is loaded in part, so it was not lost. The logs of 1890 have no home runs.
    model: int_seasons
    overrides:
      vars: {as_of: null}
    given:
      - input: ref('stg_files__files')
        rows: []
      - input: ref('int_team_games')
        format: sql
        rows: |
          select season, make_date(season, 4, 1) + game::integer as game_date, team,
              if(season > 1890, 1, null) as hr
          from (
              values (1890, 130), (2020, 60), (2021, 161), (2022, 9),
              (2030, 161), (2031, 157), (2032, 60), (2033, 60), (2034, 60), (2035, 161)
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
          2022,A,162
          2022,B,162
      - input: ref('int_schedule')
        format: sql
        rows: select unnest([2022, 2032, 2033, 2034]) as season
      - input: ref('int_unplayed_games')
        format: sql
        rows: |
          select season, false as is_ahead, season = 2033 as is_missing
          from (values (2032, 1), (2033, 1), (2034, 6)) as seasons (season, games), range(games)
      - input: ref('int_games')
        rows: [{season: 2035, source: statcast_partial}]
      - input: ref('stg_retrosheet__games')
        rows:
          - {season: 2030, home_team: A, game_type: regular}
          - {season: 2030, home_team: B, game_type: regular}
          - {season: 2031, home_team: A, game_type: regular}
      - input: ref('stg_retrosheet__game_logs')
        rows: []
    expect:
      format: csv
      rows: |
        season,is_finished,team_games_left,games_left_source,has_whole_files
        2020,true,0,played,false
        2021,false,2,assumed_full_season,false
        2022,true,0,played,false
        2030,true,0,played,true
        2031,false,10,assumed_full_season,false
        2032,true,0,played,false
        2033,false,2,schedule,false
        2034,false,12,schedule,false
        2035,false,2,assumed_full_season,false
