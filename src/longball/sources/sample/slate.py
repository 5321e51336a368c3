"""The season in progress as MLB's schedule gives it, with the next day's games partly announced."""

from typing import Any

import numpy as np
import pandas as pd

from longball.sources.sample import people
from longball.sources.sample.schedule import CLUBS, TEAMS

# The seed team_aliases turns these back into codes.
FIRST_TEAM_ID = 9001
SIDES = ("away", "home")
# For each game of the next day: whether its starters are named, and whose line-ups are posted.
ANNOUNCED = ((True, SIDES), (True, ("home",)), (True, ()), (False, ()))


def mlb_schedule(
    games: pd.DataFrame, rosters: pd.DataFrame, rng: np.random.Generator
) -> dict[str, Any]:
    listings = {game.game_pk: _listing(game) for game in games.itertuples()}
    slate = games[~games.is_played].head(len(ANNOUNCED))
    lineups, pitchers = people.draw_lineups(slate, rng), people.draw_pitchers(slate, 1, rng)

    def person(row: int) -> dict[str, Any]:
        player = rosters.iloc[row]
        return {"id": int(player.player_id), "fullName": f"{player.first_name} {player.last_name}"}

    for number, (has_starters, posted) in enumerate(ANNOUNCED):
        listing = listings[slate.game_pk.iloc[number]]
        for index, side in enumerate(SIDES):
            if has_starters:
                listing["teams"][side]["probablePitcher"] = person(pitchers[number, 1 - index, 0])
            if side in posted:
                batters = list(map(person, lineups[number, index]))
                listing.setdefault("lineups", {})[f"{side}Players"] = batters
    days = [
        {"date": f"{day:%Y-%m-%d}", "games": [listings[pk] for pk in on_day.game_pk]}
        for day, on_day in games.groupby("date")
    ]
    return {"totalGames": len(games), "dates": days}


def _listing(game: Any) -> dict[str, Any]:
    def team(number: int, score: float) -> dict[str, Any]:
        club = {"id": FIRST_TEAM_ID + number, "name": " ".join(CLUBS[TEAMS[number]][1:])}
        return {"team": club} | ({"score": int(score)} if game.is_played else {})

    return {
        "gamePk": game.game_pk,
        "gameType": game.game_type,
        "gameDate": f"{game.date:%Y-%m-%d}T23:05:00Z",
        "officialDate": f"{game.date:%Y-%m-%d}",
        "status": {"detailedState": "Final" if game.is_played else "Scheduled"},
        "teams": {
            "away": team(game.away, game.away_score),
            "home": team(game.home, game.home_score),
        },
    }
