seeds:
  - name: phr_reference
    description: >-
      The article's regression fitted to 2022-24, and the variance of its misses.
      Regenerate with `longball reseed phr_reference`.
    config:
      column_types:
        {coefficient: double, std_error: double, p_value: double, vif: double, mean: double}
  - name: xhr_reference
    description: >-
      xHR's weights after 2022-24, fitted once without each fold of games.
      Regenerate with `longball reseed xhr_reference`.
    config:
      column_types: {fold_0: double, fold_1: double, fold_2: double, fold_3: double, fold_4: double}
  - name: phr_calendar
    description: >-
      Home runs per barrel by week of the year, over the season's, smoothed from 2022-24.
      Regenerate with `longball reseed phr_calendar`.
