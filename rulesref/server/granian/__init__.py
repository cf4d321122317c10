"""All that is specific to granian, the server behind `rulesref serve`. Other WSGI servers need none of it."""
