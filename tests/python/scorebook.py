"""Writes small Retrosheet files about invented games."""

from longball.sources import retrosheet
from longball.sources.documents import Document

THREE_OUTS = ["K", "63", "8"]


def half(inning, side, plays, batter="batta001"):
    """Play records; an entry that is already a record passes through."""
    return [p if "," in p else f"play,{inning},{side},{batter},??,,{p}" for p in plays]


def nine_innings():
    """The home team wins 1-0 without batting in the ninth."""
    records = []
    for inning in range(1, 10):
        records += half(inning, 0, THREE_OUTS)
        if inning < 9:
            records += half(inning, 1, ["HR/F7"] * (inning == 1) + THREE_OUTS, "battb001")
    return records


def game(records=None, game_id="HHH210105010", info=(), closed=True):
    return [
        f"id,{game_id}",
        "version,2",
        "info,visteam,VVV",
        f"info,hometeam,{game_id[:3]}",
        "info,site,HHH01",
        *(f"info,{line}" for line in info),
        'start,batta001,"Al Batt",0,1,8',
        'start,pitca001,"Abe Pitcher",0,9,1',
        'start,battb001,"Bo Van Batt, Jr.",1,1,8',
        'start,pitcb001,"Ben Pitcher",1,9,1',
        *(nine_innings() if records is None else records),
        *(["data,er,pitca001,1", "data,er,pitcb001,0"] if closed else []),
    ]


def log_line(day="21010501", number="0", counts=("2", "5", "31", "1", "35", "3")):
    """`counts` are the visitors' and home runs scored, then each side's at-bats and home runs."""
    fields = [f'"{day}"', f'"{number}"', '"Sun"', '"VVV"', '"AL"', "1", '"HHH"'] + ["7"] * 154
    fields[16] = '"HHH01"'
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
