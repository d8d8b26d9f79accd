"""The main journeys in Firefox and WebKit, from a disk and from a server's sub-path."""

import base64
import os
import shutil
import subprocess

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.app import AS_FILES, BUILT, DELIVER, IDLE, PATIENCE
from tests.browser.reading import ANSWER
from tests.browser.server import serving
from tests.programs import needed
from tests.samples import sample, text_of

SECONDS = PATIENCE / 1000
MEMORY_ANSWER = "#memory-hybrid-answer b"


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = needed("firefox-esr", "firefox")
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(needed("geckodriver"))) as driver:
        yield driver


def webkit():
    server, screen = needed("WebKitWebDriver", probe=None), needed("Xvfb", probe=None)
    with subprocess.Popen([screen, "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as x:
        try:
            display = {"DISPLAY": f":{x.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(server, env=os.environ | display)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            x.terminate()


@pytest.fixture(scope="module", params=[firefox, webkit], ids=lambda engine: engine.__name__)
def driver(request):
    for driver in request.param():
        driver.set_script_timeout(SECONDS)
        driver.set_window_size(1280, 900)
        yield driver


@pytest.fixture(params=["disk", "server"])
def url(request, tmp_path):
    page = tmp_path / "车牌 class" / "index.html"
    page.parent.mkdir()
    shutil.copy(BUILT, page)
    with serving(tmp_path) as (address, _):
        yield page.as_uri() if request.param == "disk" else f"{address}/车牌 class/"


def find(driver, selector):
    return WebDriverWait(driver, SECONDS).until(
        lambda _: driver.find_element(By.CSS_SELECTOR, selector)
    )


def settled(driver, selector):
    """An element, once Python has nothing left to do and nothing has gone wrong."""
    find(driver, selector)
    driver.execute_script(f"return ({IDLE})()")
    assert [note.text for note in driver.find_elements(By.CSS_SELECTOR, ".message.bad")] == []
    return find(driver, selector)


def click(driver, selector):
    driver.execute_script("arguments[0].click()", find(driver, selector))


def drop(driver, path):
    files = [[path.name, base64.b64encode(path.read_bytes()).decode()]]
    driver.execute_script(f"({DELIVER})(['drop', ({AS_FILES})(arguments[0])])", files)


def test_reading_editing_training_and_recalling(driver, url):
    driver.get(url)
    assert settled(driver, ANSWER).get_attribute("data-text") == text_of("clean")
    drop(driver, sample("tilted"))
    settled(driver, f"{ANSWER}[data-text={text_of('tilted')}]")

    click(driver, "#read-binarise .step-tools button:not(.icon-only)")
    editor = find(driver, ".editor")
    driver.execute_script("arguments[0].focus(); getSelection().collapse(arguments[0])", editor)
    ActionChains(driver).send_keys("print(6 * 7)", Keys.ENTER).perform()
    click(driver, ".code-panel .primary")
    assert "42" in settled(driver, ".code-output").text
    click(driver, ".notices .button:not(.icon-only)")

    find(driver, "nav a[href*=memory]").click()
    assert settled(driver, MEMORY_ANSWER).text == "A"
    find(driver, "nav a[href*=train]").click()
    WebDriverWait(driver, SECONDS).until(lambda _: "57/57" in find(driver, "#train-stats").text)
    driver.back()
    WebDriverWait(driver, SECONDS).until(lambda _: find(driver, MEMORY_ANSWER).is_displayed())
