models:
  - name: xhr_batter_parks
    description: >-
      One row per batter, season and park: his xHR had he hit all his balls there.
    data_tests:
      - grain:
          arguments:
            columns: [player_id, season, park]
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
      - name: park
        data_type: varchar
        description: Retrosheet's id of the park.
      - name: park_name
        data_type: varchar
        description: The park's name.
      - name: xhr
        data_type: double
        description: Expected home runs, with every ball hit in this park on its own date.
      - name: xhr_minus_neutral
        data_type: double
        description: Home runs that this park adds to his neutral_xhr.
      - name: is_home_park
        data_type: boolean
        description: >-
          Whether it is a club's home, with 1% of the league's balls, and not the site of a series
          or two.
      - name: hr
        data_type: integer
        description: His real home runs on the same balls.
      - name: statcast_share
        data_type: double
        description: '{{ doc("statcast_share") }}'
