"""Baseball Savant's search exports, pitch-level or not, as one row a plate appearance."""

from longball.sources.savant.reader import COLUMNS, SCHEMAS, parts, read, recognises

__all__ = ["COLUMNS", "SCHEMAS", "parts", "read", "recognises"]
