"""The mechanics: what a game may say, and how a battle follows from it."""
