"""The rules. Nothing here prints a word or reads a file."""
