models:
  - name: presavg_hot_and_cold
    description: >
      One row per batter who has played lately, as of the latest loaded date. With the default
      window he needs 11 games that season, and 14 at-bats in his last seven.
    data_tests:
      - grain:
          arguments:
            columns: [player_id]
    columns:
      - name: player_id
        data_type: varchar
        description: '{{ doc("player_id") }}'
      - name: player_name
        data_type: varchar
        description: '{{ doc("player_name") }}'
      - name: team
        data_type: varchar
        description: '{{ doc("team") }}'
      - name: season
        data_type: integer
        description: '{{ doc("season") }}'
      - name: as_of_date
        data_type: date
        description: The latest date with a loaded batting line.
      - name: last_game_date
        data_type: date
        description: The date of his last game.
      - name: hot_rank
        data_type: integer
        description: 1 for the hottest batter, and so on down to the coldest.
      - name: heat
        data_type: double
        description: >
          pres_avg less ov_avg: above 0 is hot, below is cold.
      - name: season_ab
        data_type: integer
        description: '{{ doc("presavg_season_ab") }}'
      - name: ov_avg
        data_type: double
        description: '{{ doc("presavg_ov_avg") }}'
      - name: window_avg
        data_type: double
        description: '{{ doc("presavg_window_avg") }}'
      - name: rec_avg
        data_type: double
        description: '{{ doc("presavg_rec_avg") }}'
      - name: rec_avg_sd
        data_type: double
        description: '{{ doc("presavg_rec_avg_sd") }}'
      - name: pres_avg
        data_type: double
        description: '{{ doc("presavg_pres_avg") }}'
      - name: hit_probability
        data_type: double
        description: >
          The chance of a hit per at-bat in his next game. It allows for that game's pitchers and
          park where a schedule gives it, and is otherwise the one in presavg_batter_games.
      - name: game_hit_probability
        data_type: double
        description: >
          Likewise the chance of at least one hit in his next game with a plate appearance, which
          may be as a substitute. For a starter, p_hit is the better figure.
      - name: next_game_date
        data_type: date
        description: The date of his next game in batter_matchups; NULL if it has none to come.
      - name: next_opponent
        data_type: varchar
        description: The other team in that game.
      - name: p_start
        data_type: double
        description: The chance that he starts that game.
      - name: p_hit
        data_type: double
        description: The chance of at least one hit in that game, given that he starts.
      - name: p_hr
        data_type: double
        description: The chance of at least one home run in that game, given that he starts.
