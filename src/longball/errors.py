"""The one exception that users are meant to read."""


class LongballError(Exception):
    """A problem that the user can fix; shown as its message alone, with no traceback."""
