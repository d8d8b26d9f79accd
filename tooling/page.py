"""Put the interface and the runtime into one HTML file."""

import html
import json
import re
import sys
from pathlib import Path

from tooling import licences, runtime
from tooling.cache import write_whole
from tooling.folders import WEB
from tooling.programs import node, run

VIEWS = ("read", "train", "memory")
MAX_BYTES = 16_000_000


def build(out: Path, only_view: str | None = None) -> None:
    left_out = [view for view in VIEWS if only_view not in (None, view)]
    bundle = json.loads(run(node(), WEB / "tools" / "bundle.js", *left_out, cwd=WEB, feed=b""))
    assets = runtime.assets(quick=only_view is not None)
    notices = licences.notices(bundle["packages"])
    page = fill(
        (WEB / "index.html").read_text(encoding="utf-8"),
        style=f"<style>{bundle['style']}</style>",
        unbuilt="",
        script=f"<script>{bundle['script']}</script>",
        assets="\n".join(asset_element(name, text) for name, text in assets.items()),
        licences=f'<template id="licences">{html.escape(notices, quote=False)}</template>',
    ).encode()
    size = f"{len(page) / 1e6:.1f} MB"
    if len(page) > MAX_BYTES:
        sys.exit(f"The page would be {size}, and the limit is {MAX_BYTES / 1e6:.0f} MB.")
    write_whole(out, page)
    sys.stdout.buffer.write(f"Built {out} ({size})\n".encode())
    sys.stdout.flush()


def fill(template: str, **parts: str) -> str:
    """Replace each <!-- name -->…<!-- /name --> with the part of that name."""
    return re.sub(r"<!-- (\w+) -->.*?<!-- /\1 -->", lambda at: parts[at[1]], template, flags=re.S)


def asset_element(name: str, text: str) -> str:
    return f'<script type="application/octet-stream" data-asset="{name}">{text}</script>'
