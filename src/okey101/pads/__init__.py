"""The score pad (yazboz) of a match on a real table."""
