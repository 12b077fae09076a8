"""Draws the app's icons and the picture for link previews from the site's SVG art, in Chromium.

Run it after changing `logo.svg` or `hall.svg`, and commit the pictures.
"""

import base64
import os
import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

STATIC = Path(__file__).resolve().parents[1] / "frontend/static/frontend"
TIMBER = "#2e1c11"


def art(name: str) -> str:
    return "data:image/svg+xml;base64," + base64.b64encode((STATIC / "art" / name).read_bytes()).decode()


def logo(share: int, background: str = "none") -> str:
    return f"""<body style="display: grid; place-items: center; background: {background}">
        <img src="{art("logo.svg")}" style="width: {share}vw">"""


def badge() -> str:
    """Android draws only the outline of a notification's small icon, so this leaves out the logo's disc."""
    drawing = (STATIC / "art/logo.svg").read_text()
    style = "circle { display: none } svg { display: block; filter: brightness(0) invert(1); scale: 1.25 }"
    return f"<style>{style}</style>{drawing}"


def link_preview() -> str:
    return f"""<img src="{art("hall.svg")}" style="width: 100%; height: 100%; object-fit: cover;
        object-position: 85%">
        <p style="position: fixed; top: 60px; left: 60px; margin: 0; display: flex; gap: 24px;
            align-items: center; color: #f7ead0; font: 700 84px serif; text-shadow: 0 2px 12px #000">
        <img src="{art("logo.svg")}" width="128">Longhouse"""


PICTURES = {
    "icon-192.png": (192, 192, logo(100)),
    "icon-512.png": (512, 512, logo(100)),
    # A launcher may crop a maskable icon to a circle of 80% of its width.
    "maskable-512.png": (512, 512, logo(76, TIMBER)),
    "apple-touch-180.png": (180, 180, logo(86, TIMBER)),
    "badge-96.png": (96, 96, badge()),
    "link-preview.jpg": (1200, 630, link_preview()),
}


def main() -> None:
    program = shutil.which(os.environ.get("CHROMIUM", "chromium"))
    if not program:
        raise SystemExit("Chromium is not installed. CHROMIUM can name another program.")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=program).new_page()
        for name, (width, height, markup) in PICTURES.items():
            page.set_viewport_size({"width": width, "height": height})
            page.set_content(f"<!doctype html><style>body {{ margin: 0; height: 100vh }}</style>{markup}")
            page.screenshot(path=STATIC / "icons" / name, omit_background=name.endswith(".png"))


if __name__ == "__main__":
    main()
