"""What `load` makes of each kind of thing that people put in a data folder."""

import gzip
import io
import lzma
import tarfile
import zipfile

import pandas as pd
import pytest
from exports import as_csv, homers

from longball.errors import LongballError
from longball.sources import limits, readers
from longball.sources.loader import load

pytestmark = pytest.mark.usefixtures("without_lahman")
DAY = as_csv(homers(3))


def zipped(members):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return stream.getvalue()


def tarred(name, content):
    stream = io.BytesIO()
    with tarfile.open(fileobj=stream, mode="w:gz") as archive:
        entry = tarfile.TarInfo(name)
        entry.size = len(content)
        archive.addfile(entry, io.BytesIO(content))
    return stream.getvalue()


def workbook(rows):
    """The least that Excel opens: one sheet, named April, with its date as Excel's number."""

    def cell(value):
        if isinstance(value, str):
            return f'<c t="inlineStr"><is><t>{value}</t></is></c>'
        return "<c/>" if value is None else f"<c><v>{value}</v></c>"

    table = [rows[0], *((row | {"game_date": 73520}).values() for row in rows)]
    sheet = "".join(f"<row>{''.join(map(cell, row))}</row>" for row in table)
    office = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    link = '<Relationships><Relationship Id="r" Type="{}/{}" Target="{}"/></Relationships>'
    return zipped(
        {
            "_rels/.rels": link.format(office, "officeDocument", "xl/workbook.xml"),
            "xl/workbook.xml": f'<workbook xmlns:r="{office}"><sheets>'
            '<sheet name="April" sheetId="1" r:id="r"/></sheets></workbook>',
            "xl/_rels/workbook.xml.rels": link.format(office, "worksheet", "worksheets/1.xml"),
            "xl/worksheets/1.xml": f"<worksheet><sheetData>{sheet}</sheetData></worksheet>",
        }
    )


def put(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def documents(work):
    query = "select document, count(*) from raw.savant_plate_appearances group by all"
    return dict(work.sql(query).fetchall())


def notes(work):
    return dict(work.sql("select document, issue from raw.file_notes").fetchall())


def test_files_are_read_however_packed_and_wherever_they_lie(data, work, tmp_path):
    parquet = pd.DataFrame(homers(3)).to_parquet()
    inner = {"in/c.csv.gz": gzip.compress(DAY), "d.zip": zipped({"e.parquet": parquet})}
    put(
        data,
        {
            "statcast/it's [2101]/a.CSV": DAY,
            "retrosheet/misplaced.parquet": parquet,
            "g.tgz": tarred("./h.csv", DAY),
            "i.csv.xz": lzma.compress(DAY),
            "b.csv.gz": gzip.compress(DAY),
            "unpacked by the browser.csv.gz": DAY,
            "all.zip": zipped(inner | {"__MACOSX/._c.csv": b"\0", "in/.DS_Store": b"\0"}),
            ".longball/partial.csv": DAY[:-50],
            "statcast/.day.csv.tmp": DAY[:-50],
        },
    )
    put(tmp_path, {"elsewhere/f.csv": DAY})
    (data / "link").symlink_to(tmp_path / "elsewhere")
    (data / "statcast/loop").symlink_to(data)
    before = sorted(data.rglob("*"))
    load(work)
    names = [
        *("statcast/it's [2101]/a.CSV", "retrosheet/misplaced.parquet", "b.csv.gz", "link/f.csv"),
        *("unpacked by the browser.csv.gz", "all.zip/in/c.csv.gz", "all.zip/d.zip/e.parquet"),
        *("g.tgz/h.csv", "i.csv.xz"),
    ]
    assert documents(work) == dict.fromkeys(names, 3)
    assert notes(work) == {}
    assert sorted(data.rglob("*")) == before


def test_a_workbook_reads_as_the_export_does(data, work):
    put(data, {"day.csv": DAY, "day.xlsx": workbook(homers(3)), "~$day.xlsx": b"\x05owner"})
    load(work)
    assert documents(work) == {"day.csv": 3, "day.xlsx/April": 3} and notes(work) == {}
    distinct = "select distinct * exclude (document, file_id) from raw.savant_plate_appearances"
    assert len(work.sql(distinct)) == 3


@pytest.mark.filterwarnings("ignore:Duplicate name")
def test_two_files_of_one_name_in_a_zip_are_told_apart(data, work):
    with zipfile.ZipFile(data / "days.zip", "w") as archive:
        archive.writestr("day.csv", DAY)
        archive.writestr("day.csv", as_csv(homers(2)))
    load(work)
    assert documents(work) == {"days.zip/day.csv": 3, "days.zip/copy 2/day.csv": 2}


@pytest.mark.parametrize(
    ("content", "advice"),
    [
        (
            b"pitches,player_id,total_pitches,launch_speed\n9,7,9,88\n",
            "Savant's summary.*each pitch",
        ),
        (b"gid,event,inning,batteam\nQUA210104150,S8,1,ZOT\n", "parsed CSV.*event files"),
        (b'"GAME_ID","AWAY_TEAM_ID"\n"QUA210104150","ZOT"\n', "cwevent.*event files"),
        (b'"QUA210104150","ZOT",1,0,0\n', "cwevent.*event files"),
    ],
)
def test_a_wrong_download_is_named_with_the_right_one(data, work, content, advice):
    put(data, {"savant_data.csv": content})
    with pytest.raises(LongballError, match=f"savant_data.csv: is .*{advice}"):
        load(work)


def test_stray_files_are_noted(data, work):
    strays = {
        "README.md": b"<h1>Mine</h1>\nkey_mlbam\n",
        "statcast/shopping.csv": b"item,price\nbat,30\n",
        "statcast/letter.docx": zipped({"word/document.xml": b"<?xml?>"}),
        "photo.png": b"\x89PNG\r\n\0\0",
    }
    empty = {"none.csv": b"", "no rows.csv": b'""\n', "none.zip": zipped({})}
    put(data, {"day.zip": zipped({"day.csv": DAY, "about.txt": b"April"})} | strays | empty)
    load(work)
    assert documents(work) == {"day.zip/day.csv": 3}
    assert notes(work) == dict.fromkeys(
        [*strays, "day.zip/about.txt"], "stray_file"
    ) | dict.fromkeys(empty, "empty_file")


def test_every_bad_file_is_named_at_once_and_leaves_no_rows(data, work):
    flipped = bytearray(zipped({"day.csv": DAY}))
    flipped[80] ^= 0xFF
    bad = {
        "cut.csv": (DAY[:-60], "truncated"),
        "cut.csv.gz": (gzip.compress(DAY)[:-20], "broken or truncated"),
        "cut.zip": (zipped({"day.csv": DAY})[:-30], "broken or truncated"),
        "flipped.zip": (bytes(flipped), "broken or truncated"),
        "half.zip": (zipped({"good.csv": DAY, "bad.csv": DAY[:-60]}), "bad.csv, line 4"),
        "text.zip": (b"Not found", "is not a zip file"),
        "page.csv": (b"\n<!DOCTYPE html><html>502</html>", "HTML page"),
        "2101eve.zip": (b"<html>404</html>", "HTML page"),
        "error.csv": (b'"error"\n"Too many rows"\n', "Too many rows"),
        "slow.csv": (b"Query Timeout. Please try to limit your query\n", "server's error message"),
        "binary.csv": (b"\x89PNG\r\n\0\0", "is not text"),
        "cut.xlsx": (workbook(homers(3))[:-30], "broken or truncated"),
        "cut.tar.gz": (tarred("day.csv", DAY)[:-20], "broken or truncated"),
        "columns.csv": (DAY.replace(b"game_pk", b"game"), "lacks the required column game_pk"),
        "deep.gz": (gzip.compress(gzip.compress(zipped({"a.gz": gzip.compress(DAY)}))), "deep"),
    }
    put(data, {"good.csv": DAY} | {name: content for name, (content, _) in bad.items()})
    (data / "dangling.csv").symlink_to("nowhere")
    bad["dangling.csv"] = (None, "cannot be opened")
    for _ in range(2):
        with pytest.raises(LongballError, match=f"^{len(bad)} files") as raised:
            load(work)
    lines = [line.strip() for line in str(raised.value).splitlines()[1:]]
    for name, (_, cause) in bad.items():
        assert any(line.startswith(name) and cause in line for line in lines), name
    assert documents(work) == {"good.csv": 3}


@pytest.mark.parametrize(
    ("limit", "name", "content"),
    [
        ("STREAMED_BYTES", "day.csv.gz", gzip.compress(DAY + b"\n" * 2**21)),
        ("STREAMED_BYTES", "day.zip", zipped({"a.txt": b"a" * 2**21})),
        ("EVENT_FILE_BYTES", "2101QUA.EVN.gz", gzip.compress(b"\n" * 2**21)),
        ("SPOOLED_BYTES", "day.tar.gz", tarred("a.txt", b"a" * 2**21)),
        ("WORKBOOK_BYTES", "day.xlsx", zipped({"xl/workbook.xml": b" " * 2**21})),
    ],
    ids=["csv", "zip", "events", "tar", "workbook"],
)
def test_size_limits(data, work, monkeypatch, limit, name, content):
    monkeypatch.setattr(limits, limit, 2**20)
    put(data, {name: content})
    with pytest.raises(LongballError, match="unpacks to more than the limit of 1 MB"):
        load(work)


def test_a_named_folder_without_data_is_an_error(data, work):
    put(data, {".DS_Store": b"\0"})
    with pytest.raises(LongballError, match="holds no data"):
        load(work)
    put(data, {"notes.txt": b"to do"})
    with pytest.raises(LongballError, match=r"holds no data:\n  notes.txt: is not"):
        load(work)
    data.rename(data.with_name("moved"))
    with pytest.raises(LongballError, match="is not a folder"):
        load(work)


def test_the_warehouse_may_lie_in_the_data_folder(data, work, monkeypatch):
    monkeypatch.setenv("LONGBALL_DB", str(data / "w.duckdb"))
    put(data, {"day.csv": DAY, "w.duckdb": b"\0", "w.duckdb.work/sample/day.csv": DAY})
    load(work)
    assert work.sql("select path from raw.files").fetchall() == [("day.csv",)]


def test_each_batch_of_a_large_retrosheet_zip_gets_the_team_lists(data, work, monkeypatch):
    batches = []

    def read(batch):
        batches.append([document.name.removeprefix("all.zip/") for document in batch])
        return {"retrosheet_games": readers.SCHEMAS["retrosheet_games"].empty_table()}

    monkeypatch.setattr(readers.retrosheet, "read", read)
    monkeypatch.setattr(readers, "RETROSHEET_BATCH_BYTES", 3)
    put(data, {"all.zip": zipped({"A.EVN": b"long", "B.EVN": b"b", "TEAM2101": b"t"})})
    load(work)
    assert batches == [["A.EVN", "TEAM2101"], ["B.EVN", "TEAM2101"]]
