"""The sentence model, and the vectors that it makes."""
