"""What every route shares: callers, bodies, problems, limits and the spec."""
