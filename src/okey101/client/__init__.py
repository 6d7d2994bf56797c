"""Seats a bot at a live table, as `okey101 join` does. It knows the server only by its protocol."""
