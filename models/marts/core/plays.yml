models:
  - name: plays
    description: One row per Retrosheet play, numbered as Chadwick's cwevent numbers them.
    data_tests:
      - grain:
          arguments:
            columns: [game_id, play_number]
    columns:
      - name: game_id
        data_type: varchar
        description: '{{ doc("game_id") }}'
      - name: play_number
        data_type: integer
        description: The play's place in its game, from 1.
      - name: season
        data_type: integer
        description: '{{ doc("season") }}'
      - name: game_date
        data_type: date
        description: '{{ doc("game_date") }}'
      - name: player_id
        data_type: varchar
        description: The batter at the plate.
      - name: charged_player_id
        data_type: varchar
        description: >-
          The batter whose totals the play counts in. A strikeout finished by a pinch hitter goes to
          the batter who left with two strikes.
      - name: pitcher_id
        data_type: varchar
        description: '{{ doc("pitcher_id") }}'
      - name: team
        data_type: varchar
        description: The batting team's Retrosheet code.
      - name: inning
        data_type: integer
        description: The inning.
      - name: is_bottom
        data_type: boolean
        description: Whether the play is in the inning's second half.
      - name: event
        data_type: varchar
        description: '{{ doc("event") }}'
      - name: event_code
        data_type: integer
        description: The numeric event type that cwevent gives the play.
      - name: is_plate_appearance
        data_type: boolean
        description: Whether the play ends a plate appearance.
      - name: is_at_bat
        data_type: boolean
        description: Whether the play is an official at-bat.
      - name: outs_before
        data_type: integer
        description: Outs before the play.
      - name: bases_before
        data_type: integer
        description: Runners before the play, 0 to 7, with first = 1, second = 2 and third = 4.
      - name: outs_on_play
        data_type: integer
        description: Outs made on the play.
      - name: bases_after
        data_type: integer
        description: Runners after the play, coded as bases_before.
      - name: runs_on_play
        data_type: integer
        description: Runs that scored on the play.
