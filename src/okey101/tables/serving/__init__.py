"""What only a table needs on a server: presence across nodes, bots, and the players' aids."""
