"""Alembic's revisions. They read old rows as plain JSON, since the features' own code moves on."""
