"""The eight rivals that the server plays: their manners, and the games that these make."""
