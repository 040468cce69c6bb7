"""Schedules for chains: a block of rows sweeps over the scores, which exist one tile at a time."""
