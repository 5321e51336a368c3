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
      - name: pa_number
        data_type: integer
        description: Its number in plate_appearances; NULL for a runner's play.
      - name: away_score
        data_type: integer
        description: The visitors' runs before the play.
      - name: home_score
        data_type: integer
        description: The home team's runs before the play.
      - name: stand
        data_type: varchar
        description: '{{ doc("stand") }}'
      - name: p_throws
        data_type: varchar
        description: '{{ doc("p_throws") }}'
      - name: lineup_slot
        data_type: integer
        description: '{{ doc("lineup_slot") }}'
      - name: rbi
        data_type: integer
        description: Runs batted in on the play.
      - name: batter_destination
        data_type: integer
        description: >-
          Where the batter ended: 0 if out, 1 to 3 for a base, 4 if he scored. NULL if his turn goes
          on.
      - name: runner_1_id
        data_type: varchar
        description: The runner on first before the play.
      - name: runner_1_destination
        data_type: integer
        description: Where he ended, coded as batter_destination.
      - name: runner_1_sb
        data_type: boolean
        description: Whether he stole a base on the play.
      - name: runner_1_cs
        data_type: boolean
        description: Whether he was caught stealing on the play.
      - name: runner_2_id
        data_type: varchar
        description: The runner on second before the play.
      - name: runner_2_destination
        data_type: integer
        description: Where he ended, coded as batter_destination.
      - name: runner_2_sb
        data_type: boolean
        description: Whether he stole a base on the play.
      - name: runner_2_cs
        data_type: boolean
        description: Whether he was caught stealing on the play.
      - name: runner_3_id
        data_type: varchar
        description: The runner on third before the play.
      - name: runner_3_destination
        data_type: integer
        description: Where he ended, coded as batter_destination.
      - name: runner_3_sb
        data_type: boolean
        description: Whether he stole a base on the play.
      - name: runner_3_cs
        data_type: boolean
        description: Whether he was caught stealing on the play.
      - name: is_whole_game
        data_type: boolean
        description: Whether the file has all of the game. If not, its plays enter no total.
