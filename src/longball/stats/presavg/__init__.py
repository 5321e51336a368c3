"""PresAvg, and the chance of a hit in a batter's next game."""
