"""The rule systems. Each is a package that the registry names."""
