"""Second tries at a decision, and the mistakes that come back."""
