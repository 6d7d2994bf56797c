"""Players in the database. Of every secret, only its hash is here."""
