"""Parts of the view that reads plates, for its tests."""

from PIL import Image

from tests.ordinary_files import saved

ANSWER = "#read-answer .read-plate"
STEPS_READING = "#read-bar .read-plate"


def text_on(app, plate):
    app.idle()
    return app.page.locator(plate).get_attribute("data-text")


def pixels_of(app, step):
    """What a step's canvases show, to compare with what they show later."""
    app.idle()
    canvases = app.page.locator(f"#read-{step} canvas")
    return canvases.evaluate_all("(all) => all.map((canvas) => canvas.toDataURL())")


def button(app, name, within="[data-view=read]"):
    return app.page.locator(within).get_by_role("button", name=name, exact=True)


def wall(size=(320, 240)):
    return saved(Image.new("RGB", size, "grey"), "PNG")
