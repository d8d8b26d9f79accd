"""Programs that only some tests need."""

import os
import shutil
import subprocess

import pytest


def needed(*names, probe="--version"):
    """The first of these that runs. Without one the test is skipped, or in CI it fails."""
    for path in filter(None, map(shutil.which, names)):
        if not probe or subprocess.run([path, probe], capture_output=True).returncode == 0:
            return path
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{names[0]} is not installed")
