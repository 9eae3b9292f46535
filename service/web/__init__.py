"""The web client: static files that use the public API alone."""
