"""What the dbt Python models share: reuse of unchanged fits, and many tables from one fit."""

import hashlib
import os
import pickle
from collections.abc import Callable, Mapping
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any, TypeVar, cast

import duckdb
import joblib
import pandas as pd
import pyarrow as pa

from longball.settings import work_folder
from longball.warehouse.fingerprint import code_fingerprint

Result = TypeVar("Result")


class FitCache:
    """Calls pure functions, reusing a result while the arguments and the code are the same.

    Use it as `with FitCache("xhr") as remember: remember(function, *arguments)`. Leaving the
    block deletes the results under that name which were not asked for, so the cache never grows.
    """

    def __init__(self, name: str) -> None:
        self.folder = work_folder() / "fits" / name
        self.used: set[Path] = set()

    def __enter__(self) -> "FitCache":
        self.folder.mkdir(parents=True, exist_ok=True)
        return self

    def __exit__(self, error_type: type[BaseException] | None, *_: object) -> None:
        if error_type is None:
            for path in set(self.folder.iterdir()) - self.used:
                path.unlink()

    def __call__(self, function: Callable[..., Result], /, *args: Any, **kwargs: Any) -> Result:
        call = (function.__module__, function.__qualname__, args, kwargs)
        path = self.folder / joblib.hash((code_fingerprint("stats"), _by_value(call)))
        self.used.add(path)
        if path.exists():
            return cast(Result, pickle.loads(path.read_bytes()))
        result = function(*args, **kwargs)
        with NamedTemporaryFile(dir=self.folder, delete=False) as scratch:
            pickle.dump(result, scratch, pickle.HIGHEST_PROTOCOL)
            scratch.flush()
            os.fsync(scratch.fileno())
        Path(scratch.name).replace(path)
        return result


def _by_value(argument: Any) -> Any:
    """Stand a digest of its values in for each frame, whose pickle varies with memory layout."""
    if isinstance(argument, pd.Series):
        argument = argument.to_frame()
    if isinstance(argument, pd.DataFrame):
        rows = pd.util.hash_pandas_object(argument, index=False).to_numpy()
        return [*map(str, argument.dtypes.items()), hashlib.sha256(rows.tobytes()).hexdigest()]
    if isinstance(argument, list | tuple):
        return [_by_value(item) for item in argument]
    if isinstance(argument, dict):
        return {key: _by_value(item) for key, item in argument.items()}
    return argument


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
    return pa.table(columns) if keep is None else keeping(pa.table(columns), keep)


def keeping(rows: pa.Table, keep: object) -> pa.Table:
    """Add a column that holds an object in the first row; a table without columns gains a row."""
    count = len(rows) if rows.num_columns else 1
    kept = pa.array([pickle.dumps(keep), *[None] * count][:count], pa.large_binary())
    return pa.table([*rows.columns, kept], [*rows.column_names, "kept"])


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
