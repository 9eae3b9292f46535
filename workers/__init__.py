"""The dispatcher, and the RQ jobs that it starts."""
