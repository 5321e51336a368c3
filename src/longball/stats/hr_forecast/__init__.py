"""Rest-of-season home-run forecasts for the league, its teams and its batters."""
