"""Search, rules and the referee for assistants, by the Model Context Protocol."""
