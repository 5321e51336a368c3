models:
  - name: runner_plays
    description: >-
      One row per play that ends no plate appearance, such as a steal or a wild pitch. With
      plate_appearances, it makes up each game's runs and WPA.
    data_tests:
      - grain:
          arguments:
            columns: [game_id, play_number]
    columns:
      - name: game_id
        data_type: varchar
        description: '{{ doc("game_id") }}'
      - name: game_type
        data_type: varchar
        description: '{{ doc("game_type") }}'
      - name: season
        data_type: integer
        description: '{{ doc("season") }}'
      - name: game_date
        data_type: date
        description: '{{ doc("game_date") }}'
      - name: play_number
        data_type: integer
        description: '{{ doc("play_number") }}'
      - name: pitcher_id
        data_type: varchar
        description: '{{ doc("pitcher_id") }}'
      - name: team
        data_type: varchar
        description: The batting team's Retrosheet code.
      - name: opponent
        data_type: varchar
        description: '{{ doc("opponent") }}'
      - name: is_home
        data_type: boolean
        description: '{{ doc("is_home") }}'
      - name: inning
        data_type: integer
        description: '{{ doc("inning") }}'
      - name: is_bottom
        data_type: boolean
        description: '{{ doc("is_bottom") }}'
      - name: outs_before
        data_type: integer
        description: '{{ doc("outs_before") }}'
      - name: bases_before
        data_type: integer
        description: '{{ doc("bases_before") }}'
      - name: lead_before
        data_type: integer
        description: '{{ doc("lead_before") }}'
      - name: event
        data_type: varchar
        description: '{{ doc("event") }}'
      - name: runs_on_play
        data_type: integer
        description: '{{ doc("runs_on_play") }}'
      - name: re24
        data_type: double
        description: '{{ doc("re24") }}'
      - name: win_probability_before
        data_type: double
        description: '{{ doc("win_probability_before") }}'
      - name: leverage
        data_type: double
        description: '{{ doc("leverage") }}'
      - name: wpa
        data_type: double
        description: '{{ doc("wpa") }}'
