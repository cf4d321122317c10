"""How each resource is shown, and the bodies that change it."""
