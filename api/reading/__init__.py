"""Lists and details of games and their entries."""
