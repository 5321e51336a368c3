models:
  - name: xhr_park_factors
    description: >-
      One row per season, park and batting side: the park's effect on home runs. A side needs
      1,000 batted balls that season.
    data_tests:
      - grain:
          arguments:
            columns: [season, park, stand]
    columns:
      - name: season
        data_type: integer
        description: '{{ doc("season") }}'
      - name: park
        data_type: varchar
        description: Retrosheet's id of the park.
      - name: park_name
        data_type: varchar
        description: The park's name.
      - name: stand
        data_type: varchar
        description: The batter's side, L or R.
      - name: park_factor
        data_type: double
        description: >-
          xHR of all the season's balls from this side if hit here, over their neutral xHR, shrunk
          toward 1 by how little is known of the park. 1 is average.
      - name: bbe
        data_type: integer
        description: >-
          The balls that were flown here: all that are loaded from this side.
      - name: bbe_in_park
        data_type: integer
        description: >-
          Those really hit here. With few, the factor rests on earlier seasons, or on an ordinary
          park.
      - name: park_factor_low
        data_type: double
        description: Lower end of the 90% interval for park_factor.
      - name: park_factor_high
        data_type: double
        description: Upper end of that interval.
      - name: unshrunk_park_factor
        data_type: double
        description: The factor before shrinking, which xhr_batter_parks adds up to.
      - name: is_home_park
        data_type: boolean
        description: >-
          Whether it is a club's home, with 1% of the league's balls, and not the site of a series
          or two.
