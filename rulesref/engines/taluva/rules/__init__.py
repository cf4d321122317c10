"""The rules of Taluva and its variant, applied to one position."""
