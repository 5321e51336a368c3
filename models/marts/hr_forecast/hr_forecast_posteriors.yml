models:
  - name: hr_forecast_posteriors
    description: >-
      One row per date: the article's negative binomial, fitted to the season's team-games so far.
    data_tests:
      - grain:
          arguments:
            columns: [season, as_of_date]
    columns:
      - name: season
        data_type: integer
        description: '{{ doc("season") }}'
      - name: as_of_date
        data_type: date
        description: '{{ doc("as_of_date") }}'
      - name: mu
        data_type: double
        description: The posterior mode of home runs per team-game.
      - name: size
        data_type: double
        description: >-
          The posterior mode of the dispersion. The variance of a team-game is mu + mu^2 / size.
      - name: mu_variance
        data_type: double
        description: The posterior variance of mu.
      - name: size_variance
        data_type: double
        description: The posterior variance of size.
      - name: covariance
        data_type: double
        description: >-
          Their posterior covariance, which at the mode is exactly 0: the parameters are orthogonal.
      - name: negative_binomial_aic
        data_type: double
        description: AIC of the negative binomial at the mode; lower is better.
      - name: poisson_aic
        data_type: double
        description: AIC of the Poisson with the same mean.
