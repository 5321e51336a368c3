select 2024 as season, {{ env_var('HOME_RUNS', '1') }} as hr
