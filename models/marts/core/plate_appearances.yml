models:
  - name: plate_appearances
    description: >-
      One row per plate appearance, postseason included, from the game's event file or else from
      Statcast.
    data_tests:
      - grain:
          arguments:
            columns: [game_id, pa_number]
    columns:
      - name: game_id
        data_type: varchar
        description: '{{ doc("game_id") }}'
      - name: game_type
        data_type: varchar
        description: '{{ doc("game_type") }}'
        data_tests:
          - accepted_values:
              arguments:
                values: [regular, postseason]
      - name: season
        data_type: integer
        description: '{{ doc("season") }}'
      - name: game_date
        data_type: date
        description: '{{ doc("game_date") }}'
      - name: pa_number
        data_type: integer
        description: '{{ doc("pa_number") }}'
      - name: play_number
        data_type: integer
        description: '{{ doc("play_number") }}'
      - name: game_pk
        data_type: integer
        description: '{{ doc("game_pk") }}'
      - name: at_bat_number
        data_type: integer
        description: '{{ doc("at_bat_number") }}'
      - name: player_id
        data_type: varchar
        description: The batter whose totals it counts in.
      - name: pitcher_id
        data_type: varchar
        description: The pitcher whose totals it counts in.
      - name: team
        data_type: varchar
        description: The batting team's Retrosheet code.
      - name: opponent
        data_type: varchar
        description: '{{ doc("opponent") }}'
      - name: is_home
        data_type: boolean
        description: '{{ doc("is_home") }}'
      - name: stand
        data_type: varchar
        description: '{{ doc("stand") }}'
      - name: p_throws
        data_type: varchar
        description: '{{ doc("p_throws") }}'
      - name: lineup_slot
        data_type: integer
        description: '{{ doc("lineup_slot") }}'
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
      - name: rbi
        data_type: integer
        description: Runs batted in on the play.
      - name: is_inferred
        data_type: boolean
        description: >-
          Whether it is an intentional walk that the export lacked, restored from its trace.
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
