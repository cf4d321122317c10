"""The questions that players send to a game's judge, and the judge's answers."""
