"""What the server answers at the pages' addresses, and beside them."""

import re

import pytest
from yarl import URL

from tests.pads.entries import create_pad
from tests.web.lobbies import create_table


async def get(guests, server, path, **headers):
    url = URL(server.url + path, encoded=True)
    async with guests.session.get(url, headers=headers, allow_redirects=False) as response:
        await response.read()
    return response


async def preview(guests, server, path, **headers):
    html = await (await get(guests, server, path, **headers)).text()
    return dict(re.findall(r'<meta property="og:(\w+)" content="([^"]*)">', html))


async def test_links_have_a_preview_that_names_nobody(server, guests):
    code, (pad, _) = create_table(server, name="Gizem")["code"], create_pad(server)
    previews = {path: await preview(guests, server, path) for path in ("/", f"/t/{code}", f"/yazboz/{pad}")}
    assert len({(tags["title"], tags["description"]) for tags in previews.values()}) == 3
    for path, tags in previews.items():
        assert tags["url"] == server.url + path
        image = await get(guests, server, tags["image"].removeprefix(server.url))
        assert image.content_type == "image/png"
    for path, unused in (f"/t/{code}", "/t/AAAAAA"), (f"/yazboz/{pad}", "/yazboz/AAAAAA"):
        assert await preview(guests, server, unused) == previews[path] | {"url": server.url + unused}


async def test_a_previews_picture_follows_the_public_url_or_a_sound_host(server, new_server, guests):
    proxied = await preview(guests, server, "/", Host="okey.example", **{"X-Forwarded-Proto": "https"})
    assert proxied["image"] == "https://okey.example/static/icon-512.png"
    assert "image" not in await preview(guests, server, "/", Host='a"b/c')
    with new_server(public_url="https://public.example/") as public:
        tags = await preview(guests, public, "/", Host="other.example")
    assert tags["image"] == "https://public.example/static/icon-512.png"


@pytest.mark.parametrize(
    ("path", "meant"),
    [
        ("/t/ABCDEF/", "/t/ABCDEF"),
        ("/t/ABCDEF.", "/t/ABCDEF"),
        ("/T/abcdef).", "/t/abcdef"),
        ("/t/ABCDEF%E2%80%8E", "/t/ABCDEF"),
        ("/t/ABCDEF%23to-ken_", "/t/ABCDEF#to-ken_"),
        ("/t/ABCDEF/review/?hand=2&x=a%26b", "/t/ABCDEF/review?hand=2&x=a%26b"),
        ("/yazboz/", "/yazboz"),
        ("/yazboz/ABCDEF*", "/yazboz/ABCDEF"),
        ("//rules", "/rules"),
        ("/.,", "/"),
    ],
)
async def test_a_damaged_link_is_mended(server, guests, path, meant):
    response = await get(guests, server, path)
    assert (response.status, response.headers["Location"]) == (302, meant)


@pytest.mark.parametrize("path", ["/nothing", "/t", "/t/ABC", "/t/ABCDEFGH", "//other.example/", "/%00%ff"])
async def test_any_other_address_gets_a_page(server, guests, path):
    response = await get(guests, server, path)
    assert (response.status, response.content_type) == (404, "text/html")
    assert "Content-Security-Policy" in response.headers


@pytest.mark.parametrize("path", ["/api/nothing", "/api/site/", "/static/nothing.js"])
async def test_programs_get_no_page_and_no_redirect(server, guests, path):
    response = await get(guests, server, path)
    assert (response.status, await response.text()) == (404, "404: Not Found")


async def test_only_a_file_asked_for_by_its_own_version_is_kept_for_good(server, guests):
    page = await get(guests, server, "/t/ABCDEF")
    assert page.headers["Cache-Control"] == "no-cache"
    (script,) = re.findall(r'type="module" src="(.*?)"', await page.text())
    assert "immutable" in (await get(guests, server, script)).headers["Cache-Control"]
    for other in script + "0", script.partition("?")[0], "/static/table/main.js":
        response = await get(guests, server, other)
        assert (response.status, response.headers["Cache-Control"]) == (200, "no-cache")
