"""Game engines: pure Python and pydantic, with no Django and no I/O."""
