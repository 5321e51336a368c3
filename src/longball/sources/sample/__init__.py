"""A small simulated league, for builds that have no files and for tests that need known truths."""

from longball.sources.sample.league import League, simulate, write_league

__all__ = ["League", "simulate", "write_league"]
