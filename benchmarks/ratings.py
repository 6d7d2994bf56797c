"""How well the ratings predict matches among simulated players of known levels, against Tenhou's rule.

A player's skill runs from -1 to 1. At -0.3 they play three hands in ten as `novice` and the rest as
`greedy`; above 0 the same holds for `quick`. Every prediction is made before its match.
"""

import json
import random
from collections.abc import Sequence
from itertools import accumulate, combinations
from math import log, sqrt
from pathlib import Path
from statistics import fmean, median, stdev
from typing import Annotated, Any

import msgspec
import numpy as np
import typer
from msgspec import Struct
from numpy.typing import NDArray

from benchmarks.hand_pool import PLAYERS, Played, Pool, play_pool
from okey101.ratings.model import BOTS, NEWCOMER, Rating, chance, is_provisional, noise, rate, shown
from okey101.rules.match import sides, standings, totals
from okey101.rules.seats import SEATS

Floats = NDArray[np.float64]

_HANDS = 3
_BOT_SEATS = 0.15
_TENHOU_POINTS = (30, 10, -10, -30)
_TOP = 10


class Player(Struct):
    skill: float
    rating: Rating = NEWCOMER
    tenhou: float = 0.0
    damped: float = 0.0
    """Tenhou's rule with steps that shrink, over 400 matches, to a fifth."""
    matches: int = 0
    provisional_matches: int = 0


class Pairing(Struct):
    """Two sides of a match: what came of it for the first, its predicted chance, and its leads."""

    ahead: float
    chance: float
    tenhou: float
    damped: float
    as_novice: float
    as_quick: float


class League(Struct):
    players: list[Player]
    pairings: list[Pairing]


def _plays_as(skill: float, rng: random.Random) -> str:
    return "greedy" if rng.random() >= abs(skill) else "novice" if skill < 0 else "quick"


def _places(hands: Sequence[Sequence[int]], teams: bool) -> list[int]:
    place = {seat: side.place for side in standings(totals(hands), teams) for seat in side.seats}
    return [place[seat] for seat in SEATS]


def _ahead(place: int, other: int) -> float:
    return 0.5 if place == other else float(place < other)


def _tenhou_steps(ratings: Sequence[float], places: Sequence[int]) -> list[float]:
    """Those who share a place, as partners do, share the points of the places that they fill."""
    points = list(zip(sorted(places), _TENHOU_POINTS, strict=True))
    return [
        fmean([each for at, each in points if at == place]) + (fmean(ratings) - rating) / 40
        for rating, place in zip(ratings, places, strict=True)
    ]


def _pairing(side: Sequence[Player], other: Sequence[Player], ahead: float, hands: int) -> Pairing:
    def sums(players: Sequence[Player]) -> list[float]:
        rows = [(it.tenhou, it.damped, max(-it.skill, 0), max(it.skill, 0)) for it in players]
        return [sum(column) for column in zip(*rows, strict=True)]

    predicted = chance([it.rating for it in side], [it.rating for it in other], hands)
    return Pairing(ahead, predicted, *(a - b for a, b in zip(sums(side), sums(other), strict=True)))


def play_league(pool: Pool, size: int, matches: int, teams: bool, hands: int, rng: random.Random) -> League:
    """All begin as newcomers, some play far more often than others, and `greedy` fills some seats."""
    players = [Player(rng.uniform(-1, 1)) for _ in range(size)]
    keenness = list(accumulate(rng.lognormvariate(0, 1) for _ in players))
    pairings = []
    for _ in range(round(size * matches / len(SEATS) / (1 - _BOT_SEATS))):
        while len(set(drawn := rng.choices(range(size), cum_weights=keenness, k=len(SEATS)))) < len(SEATS):
            pass
        table = [Player(0, BOTS["greedy"]) if rng.random() < _BOT_SEATS else players[at] for at in drawn]
        scores = [pool.hand([_plays_as(it.skill, rng) for it in table], teams, rng) for _ in range(hands)]
        places = _places(scores, teams)
        for a, b in combinations(sides(teams), 2):
            side, other = [table[seat] for seat in a], [table[seat] for seat in b]
            pairings.append(_pairing(side, other, _ahead(places[a[0]], places[b[0]]), hands))
        ratings = rate([it.rating for it in table], places, teams, hands)
        steps = _tenhou_steps([it.tenhou for it in table], places)
        damped_steps = _tenhou_steps([it.damped for it in table], places)
        for player, rating, step, damped_step in zip(table, ratings, steps, damped_steps, strict=True):
            player.provisional_matches += is_provisional(player.rating)
            player.rating = rating
            player.tenhou += step
            player.damped += damped_step * max(0.2, 1 - player.matches / 500)
            player.matches += 1
    return League(players, pairings)


def _logistic(odds: Floats) -> Floats:
    return np.asarray(1 / (1 + np.exp(-odds)))


def _best_weights(leads: Floats, ahead: Floats) -> Floats:
    """Logistic regression, by Newton's method. `leads` has a row for each kind of lead."""
    weights = np.zeros(len(leads))
    for _ in range(10):
        chances = _logistic(weights @ leads)
        weights += np.linalg.solve(leads * chances * (1 - chances) @ leads.T, leads @ (ahead - chances))
    return weights


def _best_chances(leads: Floats, ahead: Floats) -> Floats:
    return _logistic(_best_weights(leads, ahead) @ leads)


def _column(leagues: Sequence[League], *names: str) -> Floats:
    return np.array([[getattr(it, name) for each in leagues for it in each.pairings] for name in names])


def calibration(chances: Floats, ahead: Floats) -> dict[str, Any]:
    """`error` is the mean gap between predicted and observed in the bins. A `slope` under 1 is too sure."""
    slope = _best_weights(np.log(chances / (1 - chances))[None], ahead)[0]
    favourite, won = np.maximum(chances, 1 - chances), np.where(chances < 0.5, 1 - ahead, ahead)
    bins = np.digitize(favourite, (0.55, 0.6, 0.65, 0.7, 0.75))
    rows = [
        (favourite[bins == at].mean(), won[bins == at].mean(), (bins == at).sum()) for at in np.unique(bins)
    ]
    return {
        "error": round(sum(abs(said - seen) * count for said, seen, count in rows) / len(ahead), 4),
        "slope": round(slope, 2),
        "predicted_observed_count": [
            (round(said, 3), round(seen, 3), int(count)) for said, seen, count in rows
        ],
    }


def predictions(leagues: Sequence[League]) -> dict[str, Any]:
    """The rivals get the curve that fits these very results best; the ratings get no such help."""
    ahead, ours = _column(leagues, "ahead", "chance")
    chances = {
        "ratings": ours,
        "tenhou": _best_chances(_column(leagues, "tenhou"), ahead),
        "tenhou_damped": _best_chances(_column(leagues, "damped"), ahead),
        "true_levels": _best_chances(_column(leagues, "as_novice", "as_quick"), ahead),
    }
    losses = {name: -ahead * np.log(it) - (1 - ahead) * np.log(1 - it) for name, it in chances.items()}
    figures: dict[str, Any] = {"calibration": calibration(ours, ahead)}
    for name, each in chances.items():
        right = (1 + np.sign(each - 0.5) * np.sign(ahead - 0.5)) / 2
        figures[name] = {
            "log_loss": round(losses[name].mean(), 4),
            "brier": round(np.mean((each - ahead) ** 2), 4),
            "accuracy": round(right[ahead != 0.5].mean(), 4),
        }
        if name != "ratings":
            by_league = (losses[name] - losses["ratings"]).reshape(len(leagues), -1).mean(axis=1)
            figures[name]["loss_over_ratings"] = round(by_league.mean(), 5)
            figures[name]["standard_error"] = round(by_league.std(ddof=1) / sqrt(len(leagues)), 5)
    return figures


def _rank_correlation(a: Sequence[float], b: Sequence[float]) -> float:
    return float(np.corrcoef(np.argsort(np.argsort(a)), np.argsort(np.argsort(b)))[0, 1])


def leaderboards(leagues: Sequence[League]) -> dict[str, Any]:
    """A percentile is by true level, among all of a league's players."""
    players = [it for each in leagues for it in each.players]
    listed = [it for it in players if not is_provisional(it.rating)]
    figures: dict[str, Any] = {"listed": round(len(listed) / len(players), 2)}
    for name, group in (("all", players), ("listed", listed)):
        if len(group) > 1:
            skills = [it.skill for it in group]
            figures[f"rank_correlation_{name}"] = {
                "ratings": round(_rank_correlation(skills, [it.rating.mu for it in group]), 3),
                "tenhou": round(_rank_correlation(skills, [it.tenhou for it in group]), 3),
            }
    boards = [
        sorted((it for it in each.players if not is_provisional(it.rating)), key=lambda it: -shown(it.rating))
        for each in leagues
    ]
    if all(boards):
        top = [it for board in boards for it in board[:_TOP]]
        figures |= {
            "provisional_matches": median(it.provisional_matches for it in listed),
            "top_ten_percentile": round(fmean(50 + 50 * it.skill for it in top)),
            "leader_percentile": round(fmean(50 + 50 * board[0].skill for board in boards)),
            "leader_matches": sorted(board[0].matches for board in boards),
        }
    return figures


def _among_three(pool: Pool, one: str, others: str, matches: int, rng: random.Random) -> list[list[int]]:
    table = [one, others, others, others]
    return [_places([pool.hand(table, False, rng) for _ in range(_HANDS)], False) for _ in range(matches)]


def points_ahead(pool: Pool) -> dict[str, float]:
    """How much less than a `greedy` at its table each bot writes in a hand of singles, by least squares."""
    names = [name for name in PLAYERS if name != "greedy"]
    hands = [(it.line_up, hand) for it in pool.played if not it.teams for deal in it.deals for hand in deal]
    seated = np.array([[[player == name for name in names] for player in line_up] for line_up, _ in hands])
    scores = np.array([hand for _, hand in hands])
    leads = (seated - seated.mean(axis=1, keepdims=True)).reshape(-1, len(names))
    return dict(zip(names, np.linalg.lstsq(leads, -scores.ravel())[0].tolist(), strict=True))


def measured_noise(levels: dict[str, float], leagues: Sequence[League]) -> float:
    """The noise under which the true levels, in points a hand, predict best."""
    as_novice, as_quick, ahead = _column(leagues, "as_novice", "as_quick", "ahead")
    leads = levels["novice"] * as_novice + levels["quick"] * as_quick
    return float(1 / _best_weights(leads[None], ahead)[0] / sqrt(2))


def measured_bot(pool: Pool, name: str, matches: int, rng: random.Random) -> dict[str, float]:
    """The rating at which this bot would neither gain nor lose among three `greedy` bots."""

    def level(source: Pool, count: int) -> float:
        results = _among_three(source, name, "greedy", count, rng)
        share = fmean(_ahead(own, other) for own, *others in results for other in others)
        return log(share / (1 - share)) * sqrt(2) * noise(False, _HANDS)

    return {
        "constant": BOTS[name].mu,
        "measured": round(level(pool, matches), 1),
        "ci95": round(1.96 * stdev(level(pool.resampled(rng), matches // 5) for _ in range(30)), 1),
    }


def gains(pool: Pool, name: str, others: str, matches: int, rng: random.Random) -> dict[str, float]:
    """In shown points, for a player rated at their true level who has just stopped being provisional."""
    own = NEWCOMER
    while is_provisional(own):
        own = rate([own, *[BOTS["greedy"]] * 3], [1] * len(SEATS), False, _HANDS)[0]
    own = Rating(BOTS[name].mu, own.sigma)
    shown_a_point = (shown(Rating(100, 0)) - shown(Rating(0, 0))) / 100

    def gain(places: Sequence[int]) -> float:
        return (rate([own, *[BOTS[others]] * 3], places, False, _HANDS)[0].mu - own.mu) * shown_a_point

    results = _among_three(pool, name, others, matches, rng)
    return {
        "mean": round(fmean(map(gain, results)), 2),
        "first": round(gain([1, 2, 3, 4]), 1),
        "last": round(gain([4, 1, 2, 3]), 1),
        "wins": round(fmean(places[0] == 1 for places in results), 2),
    }


def _pool(size: float, seed: int, file: Path | None) -> Pool:
    if file and file.exists():
        return Pool(msgspec.json.decode(file.read_bytes(), type=list[Played]))
    played = play_pool(size, seed)
    if file:
        file.write_bytes(msgspec.json.encode(played))
    return Pool(played)


def main(
    players: Annotated[int, typer.Option(min=8)] = 300,
    matches: Annotated[int, typer.Option(min=1, help="A player's matches, on average.")] = 100,
    leagues: Annotated[int, typer.Option(min=2, help="Of three hands; other lengths get two.")] = 8,
    bot_matches: Annotated[int, typer.Option(min=100)] = 20_000,
    pool_size: Annotated[float, typer.Option(min=0.001, help="Scales the number of real hands.")] = 0.6,
    pool_file: Annotated[Path | None, typer.Option(help="Keeps the real hands for the next run.")] = None,
    seed: int = 2024,
) -> None:
    pool, rng = _pool(pool_size, seed, pool_file), random.Random(seed)
    figures: dict[str, Any] = {"real_hands": len(pool)}

    def report(name: str, found: dict[str, Any]) -> None:
        figures[name] = found
        typer.echo(json.dumps({name: found}), err=True)

    levels = points_ahead(pool)
    report("points_ahead", {name: round(level, 1) for name, level in levels.items()})
    for hands in (_HANDS, 1, 11):
        for teams in (False, True):
            count = leagues if hands == _HANDS else 2
            played = [play_league(pool, players, matches, teams, hands, rng) for _ in range(count)]
            luck = {
                "constant": round(noise(teams, hands), 1),
                "measured": round(measured_noise(levels, played), 1),
            }
            name = f"{'teams' if teams else 'singles'}_{hands}"
            report(name, {"noise": luck} | predictions(played) | leaderboards(played))
    report("bots", {name: measured_bot(pool, name, bot_matches, rng) for name in ("novice", "expert")})
    tables = [(name, others) for name in ("greedy", "expert") for others in ("novice", "greedy")]
    report("gains", {f"{a}_among_{b}": gains(pool, a, b, bot_matches, rng) for a, b in tables})
    print(json.dumps(figures))


if __name__ == "__main__":
    typer.run(main)
