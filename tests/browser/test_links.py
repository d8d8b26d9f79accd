"""Links and history. web/kit/fragment.test.js has the parser's properties."""

from playwright.sync_api import expect

from tests.browser.reading import ANSWER, text_on
from tests.samples import text_of


def test_a_copied_link_opens_the_same_state_in_another_window(app, open_app):
    app.visit("read", sample="tilted", threshold=90)
    app.context.grant_permissions(["clipboard-read", "clipboard-write"])
    app.page.get_by_label("Copy a link to this state").click()
    expect(app.page.get_by_text("Link copied")).to_be_visible()
    other = open_app(url=app.page.evaluate("navigator.clipboard.readText()"))
    assert text_on(other, ANSWER) == text_of("tilted")
    expect(other.page.locator("#read-binarise input[type=range]")).to_have_value("90")


def test_back_and_forward_go_through_views_and_settings(app):
    app.visit("read", sample="night")
    app.page.get_by_role("link", name="Hopfield memory").click()
    expect(app.page.locator("[data-view=read]")).to_be_hidden()
    assert app.page.url.endswith("view=memory") or "view=memory&" in app.page.url
    app.page.go_back()
    assert text_on(app, ANSWER) == text_of("night")
    app.page.go_forward()
    expect(app.page.locator("[data-view=memory]")).to_be_visible()


def test_a_damaged_link_opens_the_defaults_and_says_so(app):
    app.visit("read", sample="night")
    app.visit("read", sample="tilted", threshold="high")
    expect(app.page.get_by_text("This link is damaged")).to_be_visible()
    assert text_on(app, ANSWER) == text_of("clean")
