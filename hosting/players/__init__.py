"""A player: a name, tokens, and the operator's own id for them."""
