"""Lessons, played at a table with a fixed deal."""
