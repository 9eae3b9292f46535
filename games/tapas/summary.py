"""The rules in brief, for a client to show."""

from languages import N_

SUMMARY = (
    N_("Build tapas and serve them. Whoever has served the most customers at the end wins."),
    N_(
        "A tapa starts with bread or a casserole, and takes toppings in any order. It is complete "
        "when it matches the menu. Any customer will have it, unless one of its cards is off "
        "limits to them."
    ),
    N_(
        "A turn is one action: place a card (and serve at once if that completes a tapa), serve a "
        "complete tapa, discard and redraw up to three cards, trade cards other than bread with an "
        "opponent who agrees, or move a topping between two of your tapas."
    ),
    N_(
        "With lucky cards, serving a tapa of four or more cards lets you draw one. You must play "
        "it at the start of your next turn, unless the table lets you choose the turn."
    ),
    N_(
        "Rotten bread: An opposing tapa on bread goes under the deck. Rotten tomato: All tomato "
        "leaves your opponents' tapas. Rotten cheese: All cheese leaves your opponents' tapas. "
        "Rotten onion: All onion leaves your opponents' tapas. Extra turn: Take another turn right "
        "after this one. Exchange of an order: A tapa of yours and an opponent's change places. "
        "Ingredient thief: Move a topping from an opposing tapa to yours."
    ),
    N_(
        "The restaurant closes once it has no customers left, or after 20 rounds with nobody "
        "served."
    ),
)
