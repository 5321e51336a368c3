"""What the dbt Python models share: many tables from one fit, and objects passed between fits."""

import pickle
from collections.abc import Mapping
from typing import Any

import duckdb
import pandas as pd
import pyarrow as pa


def bundle(frames: Mapping[str, pd.DataFrame], keep: object = None) -> pa.Table:
    """Pack frames as one row of list-of-struct columns, which the `unbundle` macro opens.

    NaN becomes NULL. An empty frame keeps its shape as long as its columns have dtypes.
    `keep` is any object, such as a trained model, that a later fit gets back with `kept`.
    """
    columns = {}
    for name, frame in frames.items():
        table = pa.Table.from_pandas(frame, preserve_index=False)
        arrays = [column.combine_chunks() for column in table.columns]
        rows = pa.StructArray.from_arrays(arrays, table.column_names)
        columns[name] = pa.LargeListArray.from_arrays([0, len(rows)], rows)
    return pa.table(columns) if frames and keep is None else keeping(pa.table(columns), keep)


def keeping(rows: pa.Table, keep: object) -> pa.Table:
    """Add a column that holds an object in the first row; a table without columns gains a row."""
    count = len(rows) if rows.num_columns else 1
    kept = pa.array([pickle.dumps(keep), *[None] * count][:count], pa.large_binary())
    return pa.table([*rows.columns, kept], [*rows.column_names, "kept"])


def numbers(rows: duckdb.DuckDBPyRelation) -> pd.DataFrame:
    """A frame in plain NumPy types, where an unknown whole number is NaN."""
    return pd.DataFrame(rows.to_arrow_table().to_pandas(date_as_object=False))


def unbundle(fit: duckdb.DuckDBPyRelation, name: str) -> pd.DataFrame:
    """One of the frames that an earlier fit bundled."""
    return pd.DataFrame(fit.select(f"unnest({name}, max_depth := 2)").df())


def kept(fit: duckdb.DuckDBPyRelation) -> Any:
    """The object that a fit kept, or None. Of a fit by season, it is the latest season's."""
    if "kept" not in fit.columns:
        return None
    fit = fit.filter("kept is not null")
    rows = (fit.order("season desc") if "season" in fit.columns else fit).limit(1).select("kept")
    return next((pickle.loads(blob) for (blob,) in rows.fetchall()), None)
