models:
  - name: parks
    description: One row per park in which a loaded game was played, or a game is to come.
    data_tests:
      - grain:
          arguments:
            columns: [park]
    columns:
      - name: park
        data_type: varchar
        description: >-
          Retrosheet's id of the park, or the home team's code when the park is not known.
      - name: park_name
        data_type: varchar
        description: The park's name, or its id when no source names it.
