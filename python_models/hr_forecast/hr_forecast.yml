models:
  - name: fit_hr_forecast__league
    description: The league's and the teams' forecasts of home runs, a season at a time.
