"""What the operator can do. Each is logged as an act, with its reason."""
