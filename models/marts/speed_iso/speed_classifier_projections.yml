models:
  - name: speed_classifier_projections
    description: >-
      One row per training hit of the comparison, on the principal components of its seven scaled
      inputs. The first two components are the 2-component projection. Empty unless the build set
      speed_compare_classifiers.
    data_tests:
      - grain:
          arguments:
            columns: [game_pk, at_bat_number]
    columns:
      - name: game_pk
        data_type: integer
        description: '{{ doc("game_pk") }}'
      - name: at_bat_number
        data_type: integer
        description: The plate appearance's number within its game.
      - name: event
        data_type: varchar
        description: '{{ doc("event") }}'
      - name: is_in_undersample
        data_type: boolean
        description: Whether the hit is among those kept when every class is cut to the rarest.
      - name: component_1
        data_type: double
        description: The first principal component.
      - name: component_2
        data_type: double
        description: The second principal component.
      - name: component_3
        data_type: double
        description: The third principal component.
