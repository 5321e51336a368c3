models:
  - name: presavg_streaks
    description: >
      One row per hitting streak of at least `presavg_min_streak` games (five), by the official
      rule. A streak runs across seasons, but never across games that are not loaded.
    data_tests:
      - grain:
          arguments:
            columns: [player_id, start_game_id]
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
      - name: start_season
        data_type: integer
        description: The season of its first game.
      - name: season
        data_type: integer
        description: The season of its last game.
      - name: start_game_id
        data_type: varchar
        description: Its first game.
      - name: end_game_id
        data_type: varchar
        description: Its last game with a hit.
      - name: start_date
        data_type: date
        description: The date of its first game.
      - name: end_date
        data_type: date
        description: The date of its last game with a hit.
      - name: games
        data_type: integer
        description: >
          Its length: the games with a hit.
      - name: status
        data_type: varchar
        description: >
          `ended` by a hitless game; `active` through his last game of the latest season; or
          `cut_off`, when his team's next game is not loaded or he never played another.
      - name: ab
        data_type: integer
        description: '{{ doc("ab") }}'
      - name: h
        data_type: integer
        description: '{{ doc("h") }}'
      - name: expected_avg
        data_type: double
        description: His neutral_hit_probability after its first game.
      - name: expected_avg_sd
        data_type: double
        description: The standard deviation of his true average around expected_avg.
      - name: season_avg
        data_type: double
        description: His average over all loaded games of start_season, the streak included.
      - name: probability
        data_type: double
        description: >
          The chance of a hit in every one of these games, given their at-bats. It is averaged
          over the true averages that expected_avg and expected_avg_sd allow.
      - name: probability_at_season_avg
        data_type: double
        description: The same, if season_avg were exactly his true average.
      - name: probability_in_a_season
        data_type: double
        description: >
          The chance of a streak at least this long somewhere in 150 games whose at-bats are
          drawn from these, over the same true averages as probability. A Poisson
          approximation, close from about 10 games on.
