"""`longball fetch`: downloads into the data folder, each checked before it is kept."""

from longball.sources.downloads.run import fetch

__all__ = ["fetch"]
