"""A batter's chance of a hit and of a home run in a game, given its pitchers and park."""
