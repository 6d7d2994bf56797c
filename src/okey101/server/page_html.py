"""Fills `page.html`, the template of every page."""

from collections.abc import Iterable
from functools import cache
from html import escape
from pathlib import Path
from string import Template

from okey101.server.feature import Page
from okey101.server.packing.pack import Pack

CONTENT_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
    "font-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_ABOUT = "Arkadaşlarınla ya da botlarla 101 oyna. Üyelik yok, reklam yok."


def page_html(page: Page, pack: Pack, tags: Iterable[str] = (), root: str = "/") -> str:
    """`root` is the address of the site's first page, and `tags` are more for the head."""
    static = f"{root}static/"
    fonts = (f'<link rel="preload" href="{static}{font}" as="font" crossorigin>' for font in pack.fonts)
    return _template().substitute(
        vars(pack),
        root=root,
        static=static,
        viewport="width=device-width, initial-scale=1" + ("" if page.docked else ", viewport-fit=cover"),
        colour="#0b3626" if page.docked else "#15573f",
        title=page.title,
        more="\n    ".join([*fonts, *tags]),
    )


def preview_tags(page: Page, site: str | None, path: str) -> list[str]:
    """What a chat app shows for a link. It needs whole addresses, so without `site` it gets only words."""
    title, about = page.preview or (page.title, _ABOUT)
    properties = {"type": "website", "site_name": "101 Okey", "title": title, "description": about}
    if site:
        properties |= {"url": site + path, "image": f"{site}/static/icon-512.png"}
    return [f'<meta property="og:{name}" content="{escape(text)}">' for name, text in properties.items()]


@cache
def _template() -> Template:
    return Template(Path(__file__).with_name("page.html").read_text(encoding="utf-8"))
