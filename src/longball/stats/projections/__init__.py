"""Batters' projections: one model of talent and playing time, for next season and this one."""
