"""Choosing an action from what one seat can see."""
