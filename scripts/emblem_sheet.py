"""Write contact sheets of the emblems, at card size and at list size, to a folder."""

import argparse
import html
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

EMBLEMS = Path(__file__).resolve().parent.parent / "static" / "emblems"
BROWSERS = ("chromium", "chromium-browser", "google-chrome")
PER_SHEET = 28
STYLE = """
body { display: grid; grid-template-columns: repeat(7, 200px); width: max-content; margin: 0;
       background: #14100d; color: #f0b85a; font: 14px system-ui }
figure { margin: 0; padding: 16px 20px 8px }
figure > svg { width: 160px; height: 160px }
figcaption { display: flex; gap: 8px; align-items: center; margin-top: 6px }
figcaption svg { flex: none; width: 28px; height: 28px }
"""


@contextmanager
def blank_page() -> Iterator[Page]:
    """Open a page in the Chromium on PATH."""
    executable = next(filter(None, map(shutil.which, BROWSERS)), None)
    if executable is None:
        raise FileNotFoundError(f"Install Chromium: none of {', '.join(BROWSERS)} is on PATH.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=executable).new_page()


def figure(emblem: Path) -> str:
    svg = emblem.read_text(encoding="utf-8")
    return f"<figure>{svg}<figcaption>{svg}{html.escape(emblem.stem)}</figcaption></figure>"


def write_sheets(folder: Path) -> Iterator[Path]:
    """Write numbered sheets for each set of emblems, yielding each file once it is written."""
    folder.mkdir(parents=True, exist_ok=True)
    with blank_page() as page:
        for group in sorted(path for path in EMBLEMS.iterdir() if path.is_dir()):
            figures = [figure(emblem) for emblem in sorted(group.glob("*.svg"))]
            for number, start in enumerate(range(0, len(figures), PER_SHEET), 1):
                body = "".join(figures[start : start + PER_SHEET])
                page.set_content(f"<!doctype html><style>{STYLE}</style>{body}")
                sheet = folder / f"{group.name}-{number}.png"
                page.locator("body").screenshot(path=sheet)
                yield sheet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where the PNG sheets go")
    folder = parser.parse_args().folder
    try:
        for sheet in write_sheets(folder):
            print(sheet)
    except OSError as error:
        parser.exit(1, f"{error}\n")


if __name__ == "__main__":
    main()
