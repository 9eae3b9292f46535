"""Copy a store to a file, and load it again."""
