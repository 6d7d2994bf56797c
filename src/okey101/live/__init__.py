"""What tables, pads and all other live things have in common. No I/O, so any host can use it."""
