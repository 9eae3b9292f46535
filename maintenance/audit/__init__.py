"""Check every stream, and compare the read model with what the streams give."""
