"""Overlapping files, through the real loader and the staging views."""

import os
from zipfile import ZipFile

import duckdb
from project import build
from scorebook import content, game, half, log_line

from longball.sources.readers import RETROSHEET_BATCH_BYTES


def test_each_game_counts_once_from_its_best_copy(tmp_path):
    def schedule(*days):
        return [f"{day},0,Sun,VVV,AL,1,HHH,AL,1,N,," for day in days]

    folder = tmp_path / "data" / "retrosheet"
    folder.mkdir(parents=True)
    revised, cut, deduced = "HHH210105010", "HHH210105020", "HHH210105030"
    with ZipFile(folder / "old.zip", "w") as archive:
        games = [line for game_id in (revised, cut, deduced) for line in game(game_id=game_id)]
        archive.writestr("2101HHH.EVA", content(games))
        archive.writestr("VVV2101.ROS", "batta001,Batt,Alfred,L,R,VVV,OF")
        archive.writestr("ALS2101.ROS", "batta001,Batt,Alfred,L,R,ALS,OF")
        archive.writestr("gl2101.txt", content([log_line(), log_line(day="21010502")]))
        archive.writestr("2101SKED.TXT", content(schedule(21010501, 21010502)))
        # Enough padding that the loader reads the second copy apart from the first.
        archive.writestr("pad.EVR", b"\n" * (RETROSHEET_BATCH_BYTES + 1))
        archive.writestr("copy/2101HHH.EVA", content(games))
    os.utime(folder / "old.zip", (0, 0))
    newer = {
        "revised.EVA": game(half(1, 0, ["W"]), revised),
        "cut.EVA": game(half(1, 0, ["W"]), cut, closed=False),
        "2101.EDA": game(half(1, 0, ["W"]), deduced),
        "gl2101.txt": [log_line(counts="259999")],
        "2101SKED.TXT": schedule(21010503),
    }
    for name, lines in newer.items():
        (folder / name).write_bytes(content(lines))

    published = build(tmp_path, "--select", "staging.retrosheet", data=folder.parent)

    with duckdb.connect(f"{published}.work/work.duckdb", read_only=True) as work:

        def rows(view, columns):
            query = f"select {columns} from main_internal.stg_retrosheet__{view} order by all"
            return work.execute(query).fetchall()

        assert rows("plays", "distinct game_id, count(*) over (partition by game_id)") == [
            (revised, 1),
            (cut, 52),
            (deduced, 52),
        ]
        assert rows("plays", "distinct season, day(game_date)") == [(2101, 1), (2101, 2), (2101, 3)]
        assert rows("game_logs", "game_id, home_hr") == [(revised, 9), (cut, 3)]
        assert rows("schedules", "day(game_date)") == [(3,)]
        assert rows("rosters", "first_name") == [("Abe",), ("Alfred",), ("Ben",), ("Bo",)]
