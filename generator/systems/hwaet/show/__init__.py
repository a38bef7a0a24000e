"""What HWÆT shows: rules in words, printables and reports."""
