"""A webhook: where notices go, and those that wait to go there."""
