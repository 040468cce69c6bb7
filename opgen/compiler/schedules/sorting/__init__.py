"""Schedules for `argsort`. They order items that hold a key and its step. No two are equal, so any method is stable."""
