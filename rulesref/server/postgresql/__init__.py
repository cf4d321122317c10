"""Django's PostgreSQL backend, with a pool for requests and an end to waiting on a server that is frozen."""
