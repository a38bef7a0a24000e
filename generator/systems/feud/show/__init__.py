"""Rules and results, put into words and documents."""
