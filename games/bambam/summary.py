"""The rules in brief, for a client to show."""

from languages import N_

SUMMARY = (
    N_("Collect ingredient cards and cook recipes with them. The most points win."),
    N_(
        "On your turn, either pick two cards, each from the row or the deck, or initiate a recipe "
        "by laying its ingredients face down. Nobody initiates on their first turn. At the end of "
        "your turn, discard down to six cards."
    ),
    N_(
        "Everyone else may challenge a cooking with a dish of their own. The values of a dish form "
        "a trick. From the best: straight (4 or 5 ingredients, all in a run), five of a kind, "
        "four of a kind, full house, three of a kind, two pair, one pair, none. Higher numbers "
        "part equal tricks, then the initiator wins, then the next seat clockwise. The winner "
        "takes the recipe; each loser draws the cards that it shows, and an item."
    ),
    N_(
        "When someone claims a fourth recipe or the recipe deck runs out, everyone else has one "
        "more turn. Score your recipes, 2 for each Mr Guguk and 2 for each item still held. A tie "
        "goes to more recipes."
    ),
    N_(
        "Characters: Bambam may draw three cards blind in place of his picks. Sig. Coro keeps "
        "eight cards. Cindy starts with three private recipes. PikPok sees the deck's top card on "
        "his turn. Rangga draws a card after showing a dish. Turtul may look at the initiator's "
        "dish. Mr Fox may move Mr Guguk one slot when he initiates."
    ),
    N_(
        "Items on your turn: Spatula replaces the row, Cook book takes a private recipe, Tongs "
        "steal a card, Tote bag steals an item, Gift card draws three cards. As a reaction: CCTV "
        "stops a theft, Cloche sends a dish back before the reveal, Condiment adds a 5 or a 6 "
        "after it. In a dish: Ingredients is a 6 of any type; Wagyu (meat), Le Bonetto Potato, "
        "Truffle (mushroom) and Pecorino romano (cheese) take any value."
    ),
    N_("Mr Guguk stands on one recipe in the row. Whoever wins it takes him, and places the next."),
)
