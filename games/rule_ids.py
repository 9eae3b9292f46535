"""The ids that say why an action is refused in any game. An id never changes its meaning."""

UNSPECIFIED = "unspecified"

COMMON_RULE_IDS = {
    "malformed_action": "It is no action of this game: its type or a field is unknown or wrong.",
    "wrong_action_type": "The open prompt takes no action of this type.",
    "action_not_listed": "It is not one of the prompt's actions, and the game says no more.",
    UNSPECIFIED: "The game gave a reason in `detail`, but no id.",
}
