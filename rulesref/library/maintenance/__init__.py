"""Set-up, backups and the move to PostgreSQL."""
