"""The rules of 101 Okey. State is immutable: a move gives a new state or raises a `Refusal`."""
