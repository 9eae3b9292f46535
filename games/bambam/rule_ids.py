"""The ids that say why one of Bambam's actions is refused. An id never changes its meaning."""

RULE_IDS = {
    "character_not_available": "The character is not among those left to draft.",
    "row_pick_without_card": "A pick from the row names no card.",
    "card_not_in_row": "The row has no such card.",
    "deck_pick_with_card": "A pick from the deck names a card.",
    "deck_empty": "The deck and the discards are empty.",
    "not_bambam": "Another character than Bambam tries to draw blind.",
    "cook_on_first_turn": "A seat initiates a cooking on its first turn.",
    "recipe_not_available": "The recipe is neither in the row nor the seat's own.",
    "cannot_make_recipe": "No dish of the seat's cards makes the recipe.",
    "dish_not_matching": "The dish does not match the recipe, though the seat has one that would.",
    "dish_unfinished": "A seat that has begun a dish passes.",
    "card_not_held": "The seat lacks the card to discard, or a card or item of the dish.",
    "item_not_held": "The seat lacks the item that it uses.",
    "item_not_usable_now": "The item is for another moment, or only for a dish.",
    "item_target_invalid": "The item needs a target, and has none that it could work on.",
    "item_takes_no_target": "The item has a target, and needs none.",
    "recipe_deck_empty": "A Cook book has no recipe to take.",
    "guguk_slot_empty": "A new Mr Guguk is put on a slot with no recipe.",
    "guguk_move_invalid": "Mr Guguk is moved elsewhere than to a recipe beside him.",
}
