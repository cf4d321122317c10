"""Each game's in-memory index, kept in step with the database."""
