"""What is to be published, in no particular format."""
