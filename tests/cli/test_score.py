import pytest

from tests.cli.commands import run

OTHERS = ["Mehmet: 3 9 12", "Can: çift 5", "Deniz: açmadı"]


@pytest.mark.parametrize(
    ("first", "options", "expected"),
    [
        ("Ayşe: bitti", [], {"scores": [-101, 24, 10, 202]}),
        ("Ayşe: OKEY,BİTTİ", [], {"scores": [-202, 48, 20, 404]}),
        ("Ayşe: finished elden okey", [], {"scores": [-202, 48, 20, 404]}),
        ("Ayşe: finished elden okey", ["--rules", "kahvehane"], {"scores": [-202, 48, 20, 404]}),
        ("Ayşe: çift bitti okey", ["--rules", "kahvehane"], {"scores": [-404, 96, 40, 808]}),
        ("Ayşe: okey 4 +101 gösterge", [], {"scores": [105, 24, 10, 202]}),
        ("Ayşe: bitti", ["--teams"], {"scores": [-101, 24, 10, 202], "teams": [-91, 226]}),
        (
            "Ayşe: bitti",
            ["--teams", "--rules=kahvehane"],
            {"scores": [-101, 24, 0, 202], "teams": [-101, 226]},
        ),
    ],
)
def test_scores(first, options, expected):
    ran = run("score", first, *OTHERS, *options, "--json")
    assert (ran.status, ran.answer) == (0, {"ok": True} | expected)


@pytest.mark.parametrize("language", ["en", "tr"])
@pytest.mark.parametrize("last", ["bitti", "açmadı çift", "açmadı 5", "beş", ""])
def test_an_entry_that_cannot_be_is_named(last, language):
    ran = run("score", "Ayşe: bitti", *OTHERS[:2], f"Deniz: {last}", "--json", "--lang", language)
    assert (ran.status, ran.answer["ok"]) == (2, False)
    assert "Deniz" in ran.answer["message"]


def test_three_entries_are_too_few():
    assert run("score", *OTHERS) == (2, "", "A hand needs 4 entries, one for each player, not 3.\n")


def test_people_see_each_sum():
    assert run("score", "Ayşe: bitti okey +101", *OTHERS, "--teams").lines == [
        "Ayşe -101 = -101 × 2 + 101 finished, with the okey, fine",
        "Mehmet 48 = (3 + 9 + 12) × 2 opened",
        "Can 20 = 5 × 2 × 2 opened with pairs",
        "Deniz 404 = 202 × 2 never opened",
        "1. Ayşe + Can -81",
        "2. Mehmet + Deniz 452",
    ]


def test_a_name_stays_text():
    ran = run("score", "[bold]A[/x] :smile: \x1b[2J: bitti", *OTHERS)
    assert ran.lines[0] == "[bold]A[/x] :smile: \N{REPLACEMENT CHARACTER}[2J -101 finished"
