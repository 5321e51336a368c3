models:
  - name: stg_register__people
    description: One row per person, from the newest file that has him.
