"""From a folder to a checked game, for any rule system."""
