"""Move finished streams from Redis to the archive, and bring them back."""
