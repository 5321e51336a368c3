models:
  - name: mart_phr__park_names
    description: One row per park that xHR scores.
