"""HTTP, sockets, limits, and the scheduler of clocks and bots."""
