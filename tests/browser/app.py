"""The built page in Chromium, offline, as the tests and the benchmarks drive it."""

import base64
import os
from pathlib import Path
from urllib.parse import urlencode

from PIL import Image

from tests.samples import sample
from tooling.folders import PAGE
from tooling.programs import chromium

BUILT = Path(os.environ.get("GLASSPLATE_PAGE", PAGE))
PATIENCE = 90_000  # milliseconds, for a slow and busy machine
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
AS_FILES = """(files) => files.map(([name, text]) =>
    new File([Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0))], name))"""
DELIVER = """([type, files]) => {
    const transfer = new DataTransfer();
    for (const file of files) transfer.items.add(file);
    const options = { bubbles: true, cancelable: true };
    document.body.dispatchEvent(type === "drop"
        ? new DragEvent(type, { ...options, dataTransfer: transfer })
        : new ClipboardEvent(type, { ...options, clipboardData: transfer }));
}"""
IDLE = """async () => {
    const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    for (let quiet = 0; quiet < 3; await frame()) {
        quiet = document.body.hasAttribute("data-working") ? 0 : quiet + 1;
    }
    return true;
}"""


def launch(playwright, folder):
    """Chromium, with a camera that films the first sample from a file in `folder`."""
    film = folder / "camera.mjpeg"
    with Image.open(sample("clean")) as scene:
        scene.convert("RGB").save(film, "JPEG", quality=92)
    camera = ["--use-fake-device-for-media-stream", f"--use-file-for-fake-video-capture={film}"]
    return playwright.chromium.launch(executable_path=chromium(), args=QUIET + camera)


class App:
    """One open page. `faults` gathers its uncaught errors and its attempts to reach the network."""

    def __init__(self, browser, fragment="", init_script=None, url=None, wait=True, **context):
        self.url = url or BUILT.as_uri()
        defaults = {"locale": "en-GB", "viewport": {"width": 1280, "height": 800}}
        self.context = browser.new_context(**defaults | {"offline": not url} | context)
        self.context.set_default_timeout(PATIENCE)
        if init_script:
            self.context.add_init_script(init_script)
        self.faults = []
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.faults.append(error.stack or error.message))
        self.page.on("console", self.note_refusal)
        self.page.on("request", self.note_request)
        self.page.goto(self.url + ("#" + fragment.removeprefix("#") if fragment else ""))
        if wait:
            self.idle()

    def note_request(self, request):
        if not request.url.startswith(("data:", "blob:")) and not request.is_navigation_request():
            self.faults.append(f"requested {request.url}")

    def note_refusal(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def idle(self):
        """Wait until Python is ready, has answered everything, and the answers are drawn."""
        self.page.locator("main").wait_for()
        self.page.wait_for_function(IDLE)

    def visit(self, view, wait=True, **settings):
        """Follow a link to a view, whose other settings go back to their defaults."""
        words = {k: str(v).lower() if isinstance(v, bool) else v for k, v in settings.items()}
        fragment = urlencode({"v": 1, "view": view, **words})
        self.page.evaluate("(fragment) => { location.hash = fragment }", fragment)
        self.page.locator(f"[data-view={view}]").wait_for()
        if wait:
            self.idle()

    def files(self, *files):
        """A handle on an array of Files in the page, from paths or (name, bytes) pairs."""
        named = [f if isinstance(f, tuple) else (Path(f).name, Path(f).read_bytes()) for f in files]
        texts = [[name, base64.b64encode(content).decode()] for name, content in named]
        return self.page.evaluate_handle(AS_FILES, texts)

    def drop(self, *files):
        self.page.evaluate(DELIVER, ["drop", self.files(*files)])

    def paste(self, *files):
        self.page.evaluate(DELIVER, ["paste", self.files(*files)])

    def read(self, file):
        """What `window.glassplate.read` gives for a file."""
        return self.page.evaluate("([file]) => glassplate.read(file)", self.files(file))

    def call(self, name, arguments=None):
        """Call a function of `glassplate.bridge` in the page's worker."""
        return self.page.evaluate("(call) => glassplate.call(...call)", [name, arguments or {}])

    def python_heap(self):
        """The bytes of WebAssembly memory in the worker, which never shrinks."""
        return self.page.workers[-1].evaluate("pyodide._module.HEAPU8.length")

    def download(self, button):
        """The name and the bytes of the file that a click on this locator saves."""
        with self.page.expect_download() as started:
            button.click()
        return started.value.suggested_filename, Path(started.value.path()).read_bytes()

    def close(self):
        self.context.close()
