"""Live things and their versions, in SQLite or PostgreSQL. What they mean is not known here."""
