import duckdb

from longball.warehouse.memory import Cache

CACHED = "select memory_usage_bytes from duckdb_memory() where tag = 'BASE_TABLE'"
LIMIT = "select current_setting('memory_limit')"


def test_trimming_frees_the_blocks_read_and_leaves_the_limit(tmp_path):
    with duckdb.connect(tmp_path / "work.duckdb", config={"memory_limit": "9.45 GiB"}) as work:
        work.execute("create table swings as select hash(i) as swing from range(3000000) t(i)")
        cache, limits = Cache(work), set()
        for _ in range(3):
            work.execute("select sum(swing) from swings").fetchall()
            assert work.execute(CACHED).fetchall()[0][0] > 20e6
            cache.trim(work, kept=4_000_000)
            assert work.execute(CACHED).fetchall()[0][0] <= 4e6
            limits.update(work.execute(LIMIT).fetchall())
    assert limits == {("9.3 GiB",)}
