"""Card sets as files: reading them, checking them, and finding them by name."""
