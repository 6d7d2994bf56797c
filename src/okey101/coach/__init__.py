"""The coach: a walk through an ended hand, and the reviews of its decisions."""
