"""Reading files with their positions, and writing files without harm."""
