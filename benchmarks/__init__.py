"""Speed and memory, measured as whole processes."""
