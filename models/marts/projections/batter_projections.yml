models:
  - name: batter_projections
    description: >-
      One row per batter, season, horizon and model: his projected batting line, with playing time
      and 80% intervals. Pitchers are left out.
    data_tests:
      - grain:
          arguments:
            columns: [player_id, season, horizon, model]
    columns:
      - name: player_id
        data_type: varchar
        description: '{{ doc("player_id") }}'
      - name: player_name
        data_type: varchar
        description: '{{ doc("player_name") }}'
      - name: team
        data_type: varchar
        description: His team's Retrosheet code. Until he bats in the season, it is his last club.
      - name: season
        data_type: integer
        description: The season that is projected.
      - name: horizon
        data_type: varchar
        description: >-
          `preseason`, from earlier seasons only, or `rest_of_season`, over the games left of the
          season under way.
        data_tests:
          - accepted_values:
              arguments:
                values: [preseason, rest_of_season]
      - name: model
        data_type: varchar
        description: >-
          `longball`, or the baseline `marcel`.
        data_tests:
          - accepted_values:
              arguments:
                values: [longball, marcel]
      - name: as_of_date
        data_type: date
        description: The last date whose games the projection knows; NULL for preseason.
      - name: age
        data_type: integer
        description: His age on June 30 of the season.
      - name: pa
        data_type: double
        description: >-
          Expected plate appearances, allowing for the chance that he is hurt, benched or retired.
      - name: ab
        data_type: double
        description: Expected at-bats.
      - name: h
        data_type: double
        description: Expected hits.
      - name: doubles
        data_type: double
        description: Expected doubles.
      - name: triples
        data_type: double
        description: Expected triples.
      - name: hr
        data_type: double
        description: Expected home runs.
      - name: bb
        data_type: double
        description: Expected walks, with the intentional ones.
      - name: ibb
        data_type: double
        description: Expected intentional walks.
      - name: hbp
        data_type: double
        description: Expected times hit by a pitch.
      - name: so
        data_type: double
        description: Expected strikeouts.
      - name: sf
        data_type: double
        description: Expected sacrifice flies.
      - name: r
        data_type: double
        description: Expected runs.
      - name: rbi
        data_type: double
        description: Expected runs batted in.
      - name: sb
        data_type: double
        description: Expected stolen bases.
      - name: avg
        data_type: double
        description: Batting average.
      - name: obp
        data_type: double
        description: On-base percentage.
      - name: slg
        data_type: double
        description: Slugging percentage.
      - name: woba
        data_type: double
        description: wOBA, with the weights of the season before.
      - name: pa_q10
        data_type: double
        description: The 10th percentile of his plate appearances; NULL for Marcel.
      - name: pa_q90
        data_type: double
        description: The 90th percentile of his plate appearances; NULL for Marcel.
      - name: hr_q10
        data_type: double
        description: The 10th percentile of his home runs; NULL for Marcel.
      - name: hr_q90
        data_type: double
        description: The 90th percentile of his home runs; NULL for Marcel.
      - name: woba_q10
        data_type: double
        description: >-
          The 10th percentile of the wOBA that he will show if he plays; NULL for Marcel.
      - name: woba_q90
        data_type: double
        description: >-
          The 90th percentile of the wOBA that he will show if he plays; NULL for Marcel.
      - name: uses_statcast
        data_type: boolean
        description: Whether his batted balls or sprint speed were known.
      - name: is_simulated
        data_type: boolean
        description: Whether he is of the simulated league.
