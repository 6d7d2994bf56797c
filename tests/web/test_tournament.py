"""Whole tournaments through the pages, on pads."""

import csv
import io
import re
from collections import Counter

from playwright.sync_api import expect

from tests.tournaments.evening import teams
from tests.web.looks import assert_sound
from tests.web.pad_page import PHONE, PadPage
from tests.web.taps import look_first
from tests.web.tournament_page import TournamentPage, result

NAMES = ["Ayşe", "Şükrü", "<b>x</b>", "=A1+1", "Can", "Deniz", "Ece", "Ilgaz", "İpek"]
PASTED = "Ad Soyad\n\n" + "".join(f"{number}.  {name} \n\n" for number, name in enumerate(NAMES, 1))
EXAMPLE = [-101, 24, 10, 202]
"""What `PadPage.enter_example` scores."""


def made_in_the_form(page, server):
    page.goto(f"{server.url}/tournaments")
    page.fill('[name="title"]', "<i>Kupa</i>")
    page.fill('[name="entrants"]', f"{PASTED}10. ayşe")
    expect(page.locator('[data-part="verdict"]')).to_contain_text("have the same name")
    page.fill('[name="entrants"]', PASTED)
    page.select_option('[name="rounds"]', "2")
    page.select_option('[name="hands"]', "1")
    page.check('[value="by_standings"]')
    page.fill('[name="minutes"]', "an hour")
    expect(page.get_by_role("alert")).to_contain_text("whole minutes")
    page.fill('[name="minutes"]', "45 dk")
    page.reload()
    expect(page.locator('[data-part="preview"] li')).to_have_text(NAMES)
    expect(page.locator('[data-topic="points"]')).to_contain_text("6, 4, 2, 0")
    expect(page.locator('[data-topic="byes"]')).to_contain_text("1 of the entrants will have a bye")
    assert_sound(page)
    page.dblclick('[data-action="create"]')
    page.wait_for_url(re.compile(r"/tournaments/\w+$"))
    expect(page.locator("h1")).to_have_text("<i>Kupa</i>")
    return TournamentPage(page, server)


def summed(tables, byes):
    """Points and scores by name, from tables of names and totals that have no ties. None is absent."""
    points, scores = Counter(dict.fromkeys(byes, 0)), Counter()
    for name in byes:
        points[name] += 3
    for names, totals in tables:
        present = sorted(
            (total, name) for name, total in zip(names, totals, strict=True) if total is not None
        )
        for (total, name), earned in zip(present, (6, 4, 2, 0), strict=False):
            points[name] += earned
            scores[name] += total
    return {name: (points[name], scores[name]) for name in NAMES}


def test_an_evening_from_the_pasted_list_to_the_spreadsheet(server, new_page):
    organiser = made_in_the_form(new_page(PHONE, "en"), server)
    page, first = organiser.page, organiser.view()["rounds"][0]
    one, two = (table["names"] for table in first["tables"])
    resting = NAMES[first["byes"][0]]

    card = organiser.links(round=1)[0]
    keeper = organiser.seen_on(new_page(PHONE, "en"), card)
    expect(keeper.page.locator('[data-part="card"] bdi')).to_have_text(one)
    expect(keeper.page.locator('[data-part="card"]')).to_contain_text("has not started")
    expect(keeper.page.locator('[data-part="organiser"]')).to_be_hidden()
    player = organiser.seen_on(new_page(PHONE, "en"))
    player.act("find-name")
    # The draw may put this name just where the last tap was.
    look_first(player.page)
    player.dialog.get_by_role("button", name=two[1]).click()
    player.page.reload()
    expect(player.own.locator('[data-when="next"]')).to_contain_text(f"Table 2With {two[0]}, {two[2]}")

    steps_back = keeper.page.evaluate("history.length")
    organiser.start("Round 1")
    keeper.page.wait_for_url(re.compile("/yazboz/"))
    assert keeper.page.evaluate("history.length") == steps_back
    expect(player.own.locator('[data-when="now"] strong')).to_have_text("Table 2")
    expect(player.page.get_by_role("timer")).to_have_text(re.compile(r"^4[45]:\d\d$"))
    pad = PadPage(keeper.page)
    pad.enter_example()
    pad.save()
    expect(player.table(1, 1).locator("[data-total]")).to_have_text(["−101", "24", "10", "202"])
    expect(page.locator(".playing-tables button")).to_have_text(["Table 20/1 hands played"])
    assert_sound(page)

    organiser.manage(1, 2, "no-show")
    look_first(page)
    organiser.dialog.get_by_role("switch", name=two[3]).check()
    page.check('[data-setting="play_on"] input')
    organiser.save()
    organiser.manage(1, 2, "totals")
    organiser.type_totals(["1.010", "12,5", "55"])
    organiser.act("save")
    expect(organiser.dialog.get_by_role("alert")).to_contain_text(f"{two[1]}: write the total")
    organiser.type_totals(["1.010", "202"])
    organiser.dialog.locator('[data-action="sign"]').nth(1).click()
    organiser.save()
    expect(player.table(2, 1)).to_be_visible()
    player.page.select_option('[name="round"]', "1")
    expect(player.table(1, 2).locator(".earned")).to_have_text(["2 pts", "6 pts", "4 pts", "0 pts"])

    organiser.entrant(two[3], "withdraw", "confirm")
    expect(page.locator(".entrants button")).to_contain_text("withdrawn")
    organiser.start("Round 2")
    second = [table["names"] for table in organiser.view()["rounds"][1]["tables"]]
    assert sorted(second[0] + second[1]) == sorted(set(NAMES) - {two[3]})

    organiser.show("tables")
    page.select_option('[name="round"]', "1")
    organiser.manage(1, 1, "open-pad")
    expect(organiser.dialog).to_contain_text("Round 2 was drawn from this result")
    organiser.act("cancel", "totals")
    assert [each.input_value() for each in page.locator('[name="total"]').all()] == list(map(str, EXAMPLE))
    organiser.type_totals([-101, 24, 310])
    organiser.save("confirm")
    expect(page.locator("[data-warning=changed_after_draw]")).to_contain_text(["Round 1 · Table 1"])
    keeper.visit(card)
    expect(keeper.page.locator('[data-part="card"]')).to_contain_text("The organiser entered this result")

    last = [[7, 100, 31, 404], [66, -202, 18, 99]]
    organiser.send(result(2, 1, last[0]), result(2, 2, last[1]))
    tables = [(one, [-101, 24, 310, 202]), (two, [1010, -202, 55, None]), *zip(second, last, strict=True)]
    expected = summed(tables, [resting])
    expect(player.status).to_contain_text("Winner")
    player.show("standings")
    names = player.page.locator(".ranking tbody bdi").all_inner_texts()
    points = player.page.locator(".ranking tbody td:nth-child(3)").all_inner_texts()
    assert dict(zip(names, map(int, points), strict=True)) == {name: expected[name][0] for name in NAMES}
    assert_sound(player.page)

    with player.page.expect_download() as download:
        player.page.click('[data-csv="standings"] [data-action="csv"]')
    rows = list(csv.reader(io.StringIO(download.value.path().read_text(encoding="utf-8-sig"))))[1:]
    assert {row[1]: (int(row[2]), int(row[7])) for row in rows} == {
        "'=A1+1" if name == "=A1+1" else name: sums for name, sums in expected.items()
    }

    page.set_viewport_size({"width": 1366, "height": 768})
    page.goto(f"{server.url}{organiser.path}/screen")
    expect(page.locator("tbody th")).to_have_text(names)
    expect(page.locator("a, button, input, select").locator("visible=true")).to_have_count(0)
    assert_sound(page)
    page.goto(f"{server.url}/tournaments")
    expect(page.locator('[data-list="own"] a')).to_contain_text(["<i>Kupa</i>"])
    expect(page.locator('[data-list="own"] a')).to_have_count(1)
    expect(page.locator('[name="entrants"]')).to_be_empty()


def test_teams_go_through_groups_and_a_knockout_of_best_of_three(server, new_page):
    settings = {"teams": True, "format": "groups", "best_of": 3, "hands": 1}
    organiser = TournamentPage.made(new_page(language="en"), server, teams(6), **settings)
    page = organiser.page
    expect(page).to_have_url(server.url + organiser.path)
    organiser.act("method")
    expect(organiser.dialog).to_contain_text("2 groups of 3 teams")
    page.keyboard.press("Escape")

    def play(number, name):
        """The team that was entered first wins twice."""
        organiser.start(name)
        for table, drawn in enumerate(organiser.view()["rounds"][number - 1]["tables"], 1):
            organiser.send(*(result(number, table, drawn["entrants"], match) for match in (1, 2)))

    for number in (1, 2, 3):
        play(number, f"Round {number}")
    organiser.show("standings")
    groups = [sorted(row["entrant"] for row in group) for group in organiser.view()["groups"]]
    through = [teams(6)[entrant] for group in groups for entrant in group[:2]]
    expect(page.locator('[data-part="group"] [data-through] bdi')).to_have_text(through)
    play(4, "Semi-finals")
    organiser.start("Final")
    expect(page.locator(".bracket h3")).to_have_text(["Final", "Semi-finals"])
    assert_sound(page)

    keeper = TournamentPage(new_page(PHONE, "en"), server, organiser.code)
    keeper.page.goto(server.url + organiser.path + organiser.links(round=5)[0])
    pad = PadPage(keeper.page)
    for match in (1, 2):
        pad.act("write-hand")
        pad.say(0, "finished")
        pad.save()
        if match == 1:
            next_pad = keeper.page.locator('[data-action="next-match"]').get_attribute("href")
            keeper.visit()
            expect(keeper.page.locator('[data-action="to-pad"]')).to_contain_text("Match 2")
            expect(keeper.page.locator('[data-action="to-pad"]')).to_have_attribute("href", next_pad)
            keeper.page.click('[data-action="to-pad"]')
    keeper.visit()
    expect(keeper.page.locator('[data-action="correct-pad"]')).to_have_count(2)
    names = organiser.view()["rounds"][4]["tables"][0]["names"]
    champions = f"{names[0]} / {names[2]}"
    expect(organiser.status).to_have_text(f"Winner: {champions}")
    expect(page.locator(".bracket").first.locator("[data-through]")).to_have_text(f"{champions}2")

    page.clock.install()
    page.goto(f"{server.url}{organiser.path}/screen")
    expect(page.locator("tbody th").first).to_have_text(champions)
    page.clock.fast_forward(10_000)
    expect(page.locator("thead th:nth-child(2)")).to_have_text(["Semi-finals", "Final"])


def test_another_organiser_keeps_a_pad_and_takes_rulings_back(server, new_page):
    first = TournamentPage.made(new_page(language="en"), server, NAMES[:4], rounds=1, minutes=30)
    first.act("share")
    expect(first.page.locator(".invite-link input")).to_have_value(server.url + first.path)
    first.page.click('[data-part="organiser-link"] summary')
    private = first.page.locator('[data-link="private"] input').input_value()
    organiser = first.seen_on(new_page(language="en"), private.removeprefix(server.url + first.path))
    page = organiser.page
    page.reload()

    organiser.entrant("ayşe", "rename")
    page.fill('[name="name"]', "Ayşe K.")
    organiser.save()
    organiser.start("Round 1")
    organiser.entrant("ayşe", "withdraw", "confirm")
    expect(first.table(1, 1)).to_contain_text("Ayşe K. (absent)")
    organiser.entrant("ayşe", "bring-back")
    expect(first.table(1, 1)).not_to_contain_text("absent")
    organiser.act("set-time")
    page.fill('[name="minutes"]', "")
    organiser.save()
    expect(page.get_by_role("timer", include_hidden=True)).to_be_empty()

    organiser.show("tables")
    first.send(result(1, 1, [1, 2, 3, 4]))
    organiser.manage(1, 1, "take-back-totals", "confirm")
    expect(organiser.dialog).to_contain_text("0/5 hands played")
    organiser.act("table-qr")
    card = server.url + first.path + first.links()[0]
    expect(organiser.dialog.locator(".invite-link input")).to_have_value(card)
    page.keyboard.press("Escape")
    organiser.act("open-pad")
    pad = PadPage(page)
    pad.enter_example()
    pad.save()
    expect(first.table(1, 1)).to_contain_text("1/5 hands played")


def test_a_pad_tells_its_table_of_the_time_and_the_rulings_and_the_organiser_of_a_reopened_match(
    server, new_page
):
    settings = {"rounds": 3, "hands": 2, "minutes": 30, "draw": "by_standings"}
    organiser = TournamentPage.made(new_page(language="en"), server, NAMES[:4], **settings)
    table = organiser.view()["rounds"][0]["tables"][0]
    organiser.start("Round 1")
    organiser.send(
        {"type": "no_show", "round": 1, "table": 1, "absent": table["entrants"][:1], "play_on": True}
    )
    pad = PadPage(page := new_page(PHONE, "en"))
    page.goto(server.url + organiser.path + organiser.links()[0])
    expect(page.locator(".way-back [role=timer]")).to_have_text(re.compile(r"^Time left (29|30):\d\d$"))
    expect(page.locator("[data-notice=absent]")).to_contain_text(f"Absent: {table['names'][0]}.")
    pad.enter_example()
    pad.save()
    organiser.act("set-time")
    organiser.page.fill('[name="minutes"]', "0")
    organiser.save()
    expect(page.locator("[data-notice=time-up]")).to_be_visible()
    assert_sound(page)
    pad.act("end-pad", "confirm")
    expect(page.locator("[data-row=gap]")).to_have_count(0)
    expect(page.locator(".winner")).to_have_text(f"Winner: {table['names'][2]}")

    organiser.start("Round 2")
    expect(page.locator("[data-notice=past-round]")).to_contain_text("changes the standings")
    pad.act("reopen-pad")
    expect(page.locator("[data-notice=past-round]")).to_contain_text("the tournament waits")
    organiser.tap("[data-warning=reopened]")
    organiser.act("totals")
    organiser.type_totals([1, 2, 3])
    organiser.send(result(1, 1, [9, 8, 7, 6]) | {"confirmed": True})
    organiser.act("save")
    expect(organiser.dialog).to_contain_text("totals changed to 9 / 8 / 7 / 6")
    organiser.act("confirm")
    expect(organiser.dialog).to_contain_text("Round 2 was drawn from this result")
    organiser.act("confirm")
    expect(page.locator("[data-notice=totals-entered]")).to_contain_text(f"{table['names'][3]} 3.")
    assert_sound(page)

    organiser.visit().entrant("ayşe", "withdraw")
    expect(organiser.dialog).to_contain_text("no further round will be played")
