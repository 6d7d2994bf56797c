"""Who played each hand and match, and what they scored: stored when it ends, and never judged again."""
