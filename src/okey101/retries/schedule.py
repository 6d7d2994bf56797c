"""Which of a player's mistakes come back, and when."""

from collections.abc import Iterable, Mapping
from datetime import tzinfo
from functools import partial
from typing import Literal, NamedTuple

from msgspec import Struct

from okey101.daily.days import day_at
from okey101.progress.quick_review import Mistake
from okey101.retries.messages import DecisionAt, TryVerdict

A_DAY = 3
LEAST_LOSS = 5.0
"""A mistake that cost less is a trifle, and comes back only if it was tried and got wrong."""
FRESH_SECONDS = 3600
"""For so long after the hand or a try, the answer is still in mind, even if midnight has passed."""


class Tried(Struct, frozen=True):
    """What a player's tries at one of their own mistakes have come to."""

    state: Literal["seen", "missed", "learned", "dropped"]
    """`seen`: only got right while the answer was fresh. `dropped`: no mistake after all, or not playable."""
    loss: float
    tried_at: float
    came_back_at: float | None = None
    """When it last used up one of a day's places."""


class Waiting(NamedTuple):
    loss: float
    since: float
    """It is due from the day after this time."""


class Schedule:
    """One player's."""

    def __init__(
        self, mistakes: Iterable[Mistake], tried: Mapping[DecisionAt, Tried], zone: tzinfo | None
    ) -> None:
        self._counted = {
            DecisionAt(each.code, each.hand, each.move): Waiting(each.loss, each.ended_at)
            for each in mistakes
        }
        self.tried, self._day_of = dict(tried), partial(day_at, zone=zone)

    def waiting(self) -> dict[DecisionAt, Waiting]:
        """All that is yet to be got right."""
        found = {at: each for at, each in self._counted.items() if each.loss >= LEAST_LOSS}
        for at, tried in self.tried.items():
            if tried.state == "missed" or (tried.state == "seen" and at in found):
                found[at] = Waiting(tried.loss, tried.tried_at)
            else:
                found.pop(at, None)
        return found

    def due(self, now: float) -> tuple[DecisionAt, ...]:
        """What is left for today, the dearest first."""
        today, waiting = self._day_of(now), self.waiting()
        times = (each.came_back_at for each in self.tried.values())
        done = sum(time is not None and self._day_of(time) == today for time in times)
        ripe = [at for at, each in waiting.items() if self._day_of(each.since) < today]
        ripe.sort(key=lambda at: (-waiting[at].loss, at.code, at.hand, at.move))
        return tuple(ripe[: max(0, A_DAY - done)])

    def afterwards(self, at: DecisionAt) -> Literal["comes_back", "learned"] | None:
        if at in self.tried and self.tried[at].state == "learned":
            return "learned"
        return "comes_back" if at in self.waiting() else None

    def drop(self, at: DecisionAt, now: float) -> Tried | None:
        """For a mistake that cannot be played again. Gives what is to be stored, if anything."""
        if waiting := self.waiting().get(at):
            self.tried[at] = Tried("dropped", waiting.loss, now)
        return self.tried[at] if waiting else None

    def note(self, at: DecisionAt, verdict: TryVerdict, came_back: bool, now: float) -> Tried | None:
        """Takes in a try at one of the player's own decisions. Gives what is to be stored, if anything."""
        old, waiting = self.tried.get(at), self.waiting().get(at)
        if not (old or waiting or verdict.was_mistake):
            return None
        last = old.tried_at if old else waiting.since if waiting else now
        is_first_today = self._day_of(last) < self._day_of(now)
        state = old.state if old else "seen"
        if not verdict.was_mistake:
            # The quick review was wrong, which noise makes it now and then.
            state = "dropped"
        elif verdict.grade == "right":
            if came_back and is_first_today and now - last >= FRESH_SECONDS:
                state = "learned"
        # Having got it right, a player may try other turns for the rest of the day.
        elif state in ("seen", "missed") or (state == "learned" and is_first_today):
            state = "missed"
        came_back_at = now if came_back and is_first_today else old.came_back_at if old else None
        self.tried[at] = Tried(state, verdict.loss_before, max(now, last), came_back_at)
        return self.tried[at]
