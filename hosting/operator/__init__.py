"""The operator: a log of what they do, and their keys."""

OPERATOR = "operator"
"""An entry's `by` when the operator sent its command. No player's id has this shape."""
