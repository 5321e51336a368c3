models:
  - name: presavg_batter_games
    description: >
      One row per batter and game: his form and his chance of a hit, as they stood after that game.
    data_tests:
      - grain:
          arguments:
            columns: [player_id, game_id]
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
      - name: game_id
        data_type: varchar
        description: '{{ doc("game_id") }}'
      - name: game_date
        data_type: date
        description: '{{ doc("game_date") }}'
      - name: game_seq
        data_type: integer
        description: '{{ doc("game_seq") }}'
      - name: ab
        data_type: integer
        description: At-bats in this game.
      - name: h
        data_type: integer
        description: Hits in this game.
      - name: season_ab
        data_type: integer
        description: '{{ doc("presavg_season_ab") }}'
      - name: is_pitcher
        data_type: boolean
        description: >
          Whether he has pitched in most of the games in which he has batted that season, and has
          under 150 at-bats in both it and the last.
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
        description: '{{ doc("presavg_hit_probability") }}'
      - name: neutral_hit_probability
        data_type: double
        description: hit_probability against an average opponent in an average park.
      - name: game_hit_probability
        data_type: double
        description: '{{ doc("presavg_game_hit_probability") }}'
