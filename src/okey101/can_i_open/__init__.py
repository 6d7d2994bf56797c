"""The page "Can I open?", for a rack on a real table."""
