"""The package as a user gets it: in a clean environment, outside the checkout."""

import json
import shutil
import subprocess
import sys
import tomllib

import pytest

from tests.programs import needed
from tests.samples import sample, text_of
from tooling.folders import PYTHON, ROOT, VENV

LEFT_OUT = shutil.ignore_patterns("__pycache__", "*.egg-info")


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def sources(tmp_path_factory):
    """A wheel, an sdist and a git repository, of the tree as it now stands."""
    tree, dist = tmp_path_factory.mktemp("tree"), tmp_path_factory.mktemp("dist")
    for folder in ("pylib", "weights"):
        shutil.copytree(ROOT / folder, tree / folder, ignore=LEFT_OUT)
    for file in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / file, tree)
    git = [needed("git"), "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for arguments in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "All"]):
        run(*git, *arguments, cwd=tree)
    run(sys.executable, "-P", "-m", "build", "--no-isolation", "--outdir", dist, cwd=tree)
    [wheel], [sdist] = dist.glob("*.whl"), dist.glob("*.tar.gz")
    return {"wheel": wheel, "sdist": sdist, "git": f"git+{tree.as_uri()}"}


@pytest.fixture(scope="module", params=["3.11", "3.13"])
def python(request, tmp_path_factory):
    environment = tmp_path_factory.mktemp("environment")
    run(needed(f"python{request.param}"), "-m", "venv", "--without-pip", ".", cwd=environment)
    return environment / PYTHON.relative_to(VENV)


@pytest.mark.parametrize("source", ["wheel", "sdist", "git"])
def test_an_installed_copy_reads_a_photo_with_numpy_and_pillow_alone(
    python, sources, source, tmp_path
):
    pip = [sys.executable, "-m", "pip", "--python", python]
    run(*pip, "uninstall", "--yes", "glassplate", cwd=tmp_path)
    run(*pip, "install", "--no-compile", sources[source], cwd=tmp_path)
    installed = json.loads(run(*pip, "list", "--format=json", cwd=tmp_path))
    assert {package["name"].lower() for package in installed} == {"glassplate", "numpy", "pillow"}
    answer = run(python.with_name("glassplate"), "read", "--json", sample("clean"), cwd=tmp_path)
    assert [plate["text"] for plate in json.loads(answer)["plates"]] == [text_of("clean")]


def test_every_package_in_the_tree_is_listed_for_installing():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    folders = {path.parent for path in (ROOT / "pylib" / "glassplate").rglob("*.py")}
    found = {".".join(folder.relative_to(ROOT / "pylib").parts) for folder in folders}
    assert set(settings["tool"]["setuptools"]["packages"]) == found | {"glassplate.weights"}
