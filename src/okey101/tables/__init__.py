"""Seats, clocks and score pads: what a command does to a table. Pure functions of a state and a time."""
