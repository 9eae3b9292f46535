from playwright.sync_api import expect


def test_the_home_page_offers_each_game(visit):
    ana = visit("Ana")
    page = ana.open()
    for game in ana.api.items("/v1/games"):
        expect(page.get_by_role("heading", name=game["title"])).to_be_visible()
    ana.check_accessibility()
    ana.check_width()
