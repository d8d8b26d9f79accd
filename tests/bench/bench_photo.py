"""A photo in the page, from its blob to the answer, beside the baseline in onnxruntime-web."""

import base64
from statistics import median

from PIL import Image, ImageFilter

from tests.bench import baselines
from tests.ordinary_files import enlarged
from tests.samples import sample

WARM_UP = 8  # photos, in which the browser compiles the hot code of both
TIME = """async ([name, text]) => {
    const blob = new Blob([Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0))]);
    const decode = async (blob) => (await createImageBitmap(blob)).close();
    const work = { ours: window.glassplate?.read, baseline: window.read, decode }[name];
    const start = performance.now();
    await work(blob);
    return performance.now() - start;
}"""


def timed(page, name, path):
    return page.evaluate(TIME, [name, base64.b64encode(path.read_bytes()).decode()])


def run(bench):
    page = bench.app.page
    with baselines.site() as site, bench.browser.new_context() as context:
        other = context.new_page()
        other.goto(f"{site}/onnx.html")
        photos = bench.photos[:WARM_UP] + bench.photos
        pairs = [(timed(page, "ours", path), timed(other, "baseline", path)) for path in photos]
    ours, baseline = zip(*pairs[-len(bench.photos) :], strict=True)
    usual = median(ours)
    bench.report("A photo, median", usual, "ms")
    bench.report("A photo, slowest", max(ours), "ms", at_most=1000)
    bench.report("The baseline, median", median(baseline), "ms")
    bench.report("Times as fast as the baseline", median(baseline) / usual, "×", at_least=2)

    large = [large_copy(path, bench.folder) for path in bench.photos[:: len(bench.photos) // 7]]
    decoding = median(timed(page, "decode", path) for path in large)
    reading = median(timed(page, "ours", path) for path in large)
    bench.report("12 megapixels, decoding alone", decoding, "ms")
    bench.report("12 megapixels", reading, "ms", at_most=1000)
    for name, photo in ("sixty plates", collage()), ("no plate", blurred(large[0])):
        photo.save(path := bench.folder / "hard.jpg", quality=90)
        times = [timed(page, "ours", path) for _ in range(3)]
        bench.report(f"12 megapixels with {name}", median(times), "ms")
    bench.report("Python's heap after that", bench.app.python_heap() / 1e6, "MB", at_most=200)


def collage():
    photo = Image.new("RGB", (4000, 3000))
    with Image.open(sample("clean")) as scene:
        car = scene.resize((400, 500), box=(300, 25, 900, 775))
    for number in range(60):
        photo.paste(car, (number % 10 * 400, number // 10 * 500))
    return photo


def blurred(path):
    """Past reading, so that it is searched every way up."""
    with Image.open(path) as photo:
        return photo.filter(ImageFilter.GaussianBlur(40))


def large_copy(path, folder):
    copy = folder / f"large-{path.stem}.jpg"
    with Image.open(path) as photo:
        enlarged(photo.convert("RGB"), megapixels=12).save(copy, quality=90)
    return copy
