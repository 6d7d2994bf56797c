"""Seats, clocks and score pads: what a command does to a table. State is immutable; the time is passed in."""
