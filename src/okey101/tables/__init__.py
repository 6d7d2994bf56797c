"""Game tables: seats, seeds, moves and clocks. State is immutable, and the time is passed in."""
