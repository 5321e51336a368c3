models:
  - name: phr_fit
    description: The selection, the regression and every batter's pHR, as one bundle.
    config:
      meta:
        variables: "{{ var('phr_variables') }}"
  - name: xhr_fit
    description: Each ball's chance of a home run, and the sums by park, as a bundle a season.
