models:
  - name: fit_phr__regression
    description: The selection, the regression and every batter's pHR, as one bundle.
    config:
      meta:
        variables: "{{ var('phr_variables') }}"
  - name: fit_phr__xhr
    description: Each ball's chance of a home run, and the sums by park, as a bundle a season.
