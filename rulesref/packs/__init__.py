"""The pack format: one game's rules as data. No Django."""
