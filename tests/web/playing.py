"""Play as someone who knows only what the screen offers."""

import random

from playwright.sync_api import expect

from tests.rig.waiting import wait_until

# What to touch, the most tempting first. The order is one that brings a game to its end.
_TEMPTATIONS = [
    '.cloth .customer[data-touch="target"]',
    '.cloth .plate[data-touch="target"]',
    ".choices .primary",
    '.cloth :is(.recipe, .plate, .topping)[data-touch="pick"][aria-pressed="false"]',
    '.cloth :is(.card, .recipe, .character)[data-touch="target"]',
    '.hand [data-touch="pick"][aria-pressed="false"]',
    ".choices .choice",
]
_OFFERED = """(selectors) => {
    // This player never taps twice by mistake, and waiting out each shield would take long.
    for (const shield of document.querySelectorAll(".shield")) shield.remove();
    if (document.querySelector(".result")) return "over";
    if (!document.querySelector('.prompt.mine:not([aria-busy="true"])')) return null;
    return selectors.map((selector) => document.querySelectorAll(selector).length);
}"""


def click_to_the_end(*visitors):
    """Each visitor clicks whenever they are asked, until all see the result."""
    for _ in clicks(*visitors):
        pass


def clicks(*visitors):
    """As `click_to_the_end`, but it yields the page before each click."""
    rng, pages = random.Random(0), [visitor.page for visitor in visitors]

    def someone_is_asked():
        offers = ((page, page.evaluate(_OFFERED, _TEMPTATIONS)) for page in pages)
        return next(((page, offer) for page, offer in offers if offer), None)

    while pages:
        page, offer = wait_until(someone_is_asked, "a prompt or the result")
        if offer == "over":
            pages.remove(page)
            continue
        selector, found = next(pair for pair in zip(_TEMPTATIONS, offer, strict=True) if pair[1])
        yield page
        page.locator(selector).nth(rng.randrange(found)).click()


def expect_version(page, version):
    expect(page.locator(".scene")).to_have_attribute("data-version", str(version))


def table_in(page):
    """The table that the page shows, as `Api` takes one."""
    page.wait_for_url("**/#/tables/*")
    return {"id": page.url.partition("/tables/")[2].partition("?")[0]}


def table_of_two(first, game, *, other="Ben", options=None, **more):
    """A table that waits for its first player, as they see it, and the other player's client."""
    second = first.sign_up(other)
    table = first.open(
        "me", "open", game=game, options={"first_seat": 0, **(options or {})}, **more
    )
    second.sit(table)
    return first.look(table), second


def play_until(player, table, is_wanted, appeal=lambda action: 0):
    """Answer with the most appealing action until a prompt is wanted. None at the game's end."""
    while table["status"] == "playing":
        if not table["prompt"]:
            table = player.look(table, after=table["version"], wait=30)
        elif is_wanted(table):
            return table
        else:
            table = player.act(table, max(table["prompt"]["actions"], key=appeal))
    return None


def finish(table, *players):
    """These players answer through the API until the table is scored."""
    while (table := players[0].look(table))["status"] == "playing":
        if table["waiting_for"]:
            player = players[table["waiting_for"][0]]
            player.act(player.look(table))
        else:
            players[0].look(table, after=table["version"], wait=30)
    return table
