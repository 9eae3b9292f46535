"""What is typed or pasted into a tournament's forms does what the form says."""

from playwright.sync_api import expect


def test_an_emptied_setting_goes_back_to_the_usual(visit):
    host = visit("Hana")
    plan = {
        "name": "Club night",
        "game": "tapas",
        "rounds": 1,
        "points": [9, 5, 2, 0],
        "bye_points": 1,
    }
    id = host.api.post("/v1/tournaments", plan)["id"]
    page = host.open(f"/tournaments/{id}/settings")
    page.get_by_text("Points and ties").click()
    page.get_by_label("Points by place").clear()
    page.get_by_label("Points for a bye").clear()
    host.click("Save the settings")
    expect(page.get_by_text("3, 2, 1, 0 by place · 3 for a bye")).to_be_visible()


def test_an_invite_link_with_more_after_its_code_can_be_pasted(visit):
    ana = visit("Ana")
    plan = {"name": "Club night", "game": "tapas", "rounds": 1, "invite_only": True}
    made = ana.api.sign_up("Hana").post("/v1/tournaments", plan)
    page = ana.open(f"/tournaments/{made['id']}")
    ana.click("Enter")
    page.get_by_label("Invite code").fill(f"{page.url}?invite={made['invite']}&tab=entrants")
    page.get_by_label("Invite code").press("Enter")
    expect(page.get_by_role("heading", name="You are in")).to_be_visible()
