"""The notices of everything that the page bundles, for the page to carry."""

import json
from pathlib import Path

from tooling.archives import from_zip
from tooling.dependencies import numpy_wheel
from tooling.folders import NODE_MODULES, ROOT, TOOLING


def notices(npm_packages: list[str]) -> str:
    kept = sorted((TOOLING / "notices").glob("*.txt"))  # for parts that come without their own
    numpy = from_zip(numpy_wheel()).items()
    sections = [
        ("glassplate", read(ROOT / "LICENSE")),
        *((path.stem.replace("-", " "), read(path)) for path in kept),
        *(("numpy", text.decode()) for name, text in numpy if ".dist-info/licenses/" in name),
        *(npm_notice(NODE_MODULES / name) for name in sorted(npm_packages) if name != "pyodide"),
    ]
    return "\n\n\n".join(f"==== {name} ====\n\n{text.strip()}" for name, text in sections)


def npm_notice(folder: Path) -> tuple[str, str]:
    package = json.loads(read(folder / "package.json"))
    texts = [read(path) for path in sorted(folder.iterdir()) if path.name.lower()[:5] == "licen"]
    return f"{package['name']} {package['version']}", "\n".join(texts) or package["license"]


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8")
