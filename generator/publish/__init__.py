"""From documents to PDF, site, Markdown and the terminal, for any rule system."""
