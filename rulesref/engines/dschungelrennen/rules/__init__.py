"""The rules of a turn, and the search that tells whether a move keeps them."""
