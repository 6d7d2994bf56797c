"""The lasting player: their name, their devices, and the tables and pads that they take part in."""
