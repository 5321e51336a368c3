"""The five layers: arrays and frames in and out, with no knowledge of dbt, DuckDB or files."""
