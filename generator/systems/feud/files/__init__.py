"""Heroes, foes and encounters as files that people edit."""
