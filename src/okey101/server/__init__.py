"""HTTP, sockets, limits and timers for live things of any kind. It knows no feature."""
