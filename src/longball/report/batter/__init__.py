"""A page for each batter and season. Each module gives some of its cards, by player_id."""
