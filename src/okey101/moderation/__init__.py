"""Reports, and what the operator can do about a player or a table."""
