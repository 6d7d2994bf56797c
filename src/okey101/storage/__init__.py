"""Tables and their events, in SQLite or PostgreSQL. What they mean is not known here."""
