"""The command, beside Python's bare imports and the baseline in onnxruntime on one thread."""

import os
import subprocess
import sys
from statistics import median

from tests.bench import baselines
from tests.bench.harness import milliseconds

ROUNDS = 9
PHOTOS_FOR_JOBS = 400  # enough that starting the processes is a small part
THREAD_LIMITS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS")


def python(*arguments, **options):
    subprocess.run([sys.executable, *arguments], check=True, **options)


def run(bench):
    baselines.install()
    photos, cores = bench.photos, os.cpu_count()
    as_users_have_it = {
        name: text for name, text in os.environ.items() if name not in THREAD_LIMITS
    }
    one_thread = os.environ | dict.fromkeys(THREAD_LIMITS, "1")

    rounds = [
        (
            milliseconds(lambda: python("-c", "import numpy, PIL.Image", env=as_users_have_it)),
            milliseconds(lambda photo=photo: bench.command("read", photo, env=as_users_have_it)),
        )
        for photo in photos[:ROUNDS]
    ]
    imports, command = map(median, zip(*rounds, strict=True))
    bench.report("import numpy, PIL.Image", imports, "ms")
    bench.report("glassplate read, one photo", command, "ms")
    bench.report("One photo, in times those imports", command / imports, "×", at_most=3)

    def read(photos, jobs):
        return milliseconds(lambda: bench.command("read", "--jobs", jobs, *photos, env=one_thread))

    script = [baselines.HERE / "folder.py", baselines.MODEL, *photos]
    with_onnxruntime = one_thread | {"PYTHONPATH": str(baselines.PACKAGES)}
    baseline = milliseconds(lambda: python(*script, env=with_onnxruntime)) / len(photos)
    ours = read(photos, 1) / len(photos)
    bench.report("A folder on one core, a photo", ours, "ms")
    bench.report("The baseline on one thread, a photo", baseline, "ms")
    bench.report("A folder, times as fast as the baseline", baseline / ours, "×", at_least=2)

    many = photos * round(PHOTOS_FOR_JOBS / len(photos))
    gain = read(many, 1) / read(many, cores)
    bench.report(f"Gain from --jobs {cores}", gain, "×", at_least=0.8 * cores)
