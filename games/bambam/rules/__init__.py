"""What follows from each action, in the rulebook's order and words."""
