models:
  - name: home_runs
    description: One row per home run in plate_appearances, with all that is known of it.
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
      - name: season
        data_type: integer
        description: '{{ doc("season") }}'
      - name: game_date
        data_type: date
        description: '{{ doc("game_date") }}'
      - name: pa_number
        data_type: integer
        description: '{{ doc("pa_number") }}'
      - name: game_pk
        data_type: integer
        description: '{{ doc("game_pk") }}'
      - name: at_bat_number
        data_type: integer
        description: '{{ doc("at_bat_number") }}'
      - name: player_id
        data_type: varchar
        description: '{{ doc("player_id") }}'
      - name: player_name
        data_type: varchar
        description: '{{ doc("player_name") }}'
      - name: pitcher_id
        data_type: varchar
        description: '{{ doc("pitcher_id") }}'
      - name: pitcher_name
        data_type: varchar
        description: '{{ doc("pitcher_name") }}'
      - name: team
        data_type: varchar
        description: The batting team's Retrosheet code.
      - name: team_name
        data_type: varchar
        description: '{{ doc("team_name") }}'
      - name: opponent
        data_type: varchar
        description: '{{ doc("opponent") }}'
      - name: is_home
        data_type: boolean
        description: '{{ doc("is_home") }}'
      - name: park
        data_type: varchar
        description: '{{ doc("park") }}'
      - name: stand
        data_type: varchar
        description: '{{ doc("stand") }}'
      - name: p_throws
        data_type: varchar
        description: '{{ doc("p_throws") }}'
      - name: inning
        data_type: integer
        description: '{{ doc("inning") }}'
      - name: outs_before
        data_type: integer
        description: '{{ doc("outs_before") }}'
      - name: bases_before
        data_type: integer
        description: '{{ doc("bases_before") }}'
      - name: lead_before
        data_type: integer
        description: '{{ doc("lead_before") }}'
      - name: runs
        data_type: integer
        description: The runs that it drove in.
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
      - name: distance
        data_type: double
        description: Statcast's projected distance, in feet.
      - name: launch_speed
        data_type: double
        description: Exit velocity, in mph.
      - name: launch_angle
        data_type: double
        description: Degrees above the horizontal.
      - name: spray_angle
        data_type: double
        description: Degrees from straightaway centre; negative is left field.
      - name: is_barrel
        data_type: boolean
        description: Whether it was a barrel.
      - name: xhr
        data_type: double
        description: The chance that such a ball is a home run in that park. Regular season only.
      - name: neutral_xhr
        data_type: double
        description: The same in an average park.
