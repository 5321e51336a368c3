"""Writes small Retrosheet files about invented games."""

import re

from longball.sources import retrosheet
from longball.sources.documents import Document

THREE_OUTS = ["K", "63", "8"]
TEAMS = ["HHH,A,Home,Hosts", "VVV,A,Away,Guests"]
# In batting order: the visitors are batta001 to batta008 and pitca001, the hosts battb and pitcb.
LINEUPS = [[*(f"batt{side}00{slot}" for slot in range(1, 9)), f"pitc{side}001"] for side in "ab"]
NAMES = {"batta001": "Al Batt", "battb001": "Bo Van Batt, Jr.", "pitca001": "Abe Pitcher"}
FIRST_PLAY_LINE = 24
RUNNING = re.compile(r"NP|SB|CS|PO|WP|PB|BK|DI|OA|FLE")


def half(inning, side, plays):
    """Play records for whoever is due up; an entry that is already a record passes through."""
    return [p if "," in p else f"play,{inning},{side},*,??,,{p}" for p in plays]


def nine_innings():
    """The home team wins 1-0 without batting in the ninth."""
    records = []
    for inning in range(1, 10):
        records += half(inning, 0, THREE_OUTS)
        if inning < 9:
            records += half(inning, 1, ["HR/F7"] * (inning == 1) + THREE_OUTS)
    return records


def game(records=None, game_id="HHH210105010", info=(), closed=True, visitors="VVV"):
    return [
        f"id,{game_id}",
        "version,2",
        f"info,visteam,{visitors}",
        f"info,hometeam,{game_id[:3]}",
        "info,site,HHH01",
        *(f"info,{line}" for line in info),
        *(
            f'start,{player},"{NAMES.get(player, "Some One")}",{side},{slot},{10 - slot}'
            for side, lineup in enumerate(LINEUPS)
            for slot, player in enumerate(lineup, 1)
        ),
        *_with_batters(nine_innings() if records is None else records),
        *(["data,er,pitca001,1", "data,er,pitcb001,0"] if closed else []),
    ]


def _with_batters(records):
    turns = [0, 0]
    for record in records:
        if play := re.fullmatch(r"play,\d+,([01]),[^,]*,[^,]*,[^,]*,(.*)", record):
            side = int(play[1])
            record = record.replace(",*,", f",{LINEUPS[side][turns[side] % 9]},", 1)
            turns[side] += not RUNNING.match(play[2])
        yield record


def log_line(day="21010501", number="0", counts=("2", "5", "31", "1", "35", "3")):
    """`counts` are the visitors' and home runs scored, then each side's at-bats and home runs."""
    fields = [f'"{day}"', f'"{number}"', '"Sun"', '"VVV"', '"AL"', "1", '"HHH"'] + ["7"] * 154
    fields[7], fields[11], fields[13:17] = '"AL"', "51", ["", "", "", '"HHH01"']
    for position, count in zip((9, 10, 21, 25, 49, 53), counts, strict=True):
        fields[position] = count
    return ",".join(fields)


def content(lines):
    return "".join(f"{line}\r\n" for line in lines).encode()


def read(files):
    """Read {name: lines or bytes} as one archive, into lists of rows by short table name."""
    documents = [
        Document(name, lines if isinstance(lines, bytes) else content(lines))
        for name, lines in files.items()
    ]
    tables = retrosheet.read(documents)
    return {name.split("_", 1)[1]: table.to_pylist() for name, table in tables.items()}


def read_game(*arguments, **options):
    return read({"2101HHH.EVA": game(*arguments, **options)})


def columns(rows, *names):
    return [tuple(row[name] for name in names) if names[1:] else row[names[0]] for row in rows]
