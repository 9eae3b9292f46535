"""Who sits with whom. The same seed and history give the same tables, in any process."""
