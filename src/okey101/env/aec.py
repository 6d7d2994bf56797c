"""The PettingZoo environment. Each step is one move, made through `rules.hand.play`."""

import operator
import random
from typing import Any, SupportsIndex

import msgspec
import numpy as np
from gymnasium import logger, spaces
from numpy.typing import NDArray
from pettingzoo.utils.env import AECEnv

from okey101.dealing.shuffle import deal_from
from okey101.env.actions import ACTIONS, Choices
from okey101.env.observation import SIZE, observation_of
from okey101.env.text import text_of
from okey101.locales import LANGUAGES, Language
from okey101.notation.words import fold
from okey101.rules.hand import Hand, play, score, start, view
from okey101.rules.options import PRESETS, Rules
from okey101.rules.seats import SEATS, partner

Observed = dict[str, NDArray[Any]]
Env = AECEnv[str, Observed, SupportsIndex | None]

_AGENTS = tuple(f"player_{seat}" for seat in SEATS)
_RENDER_MODES = ("ansi", "human")


class OkeyEnv(Env):
    hand: Hand
    """The hand in play, hidden tiles included."""

    def __init__(self, rules: Rules | str, teams: bool, render_mode: str | None, language: Language) -> None:
        _check("teams", teams, (False, True))
        _check("render_mode", render_mode, (None, *_RENDER_MODES))
        _check("language", language, LANGUAGES)
        self.rules, self.teams = _house_rules(rules), bool(teams)
        self.render_mode, self.language = render_mode, language
        self.metadata = {"name": "okey101_v0", "render_modes": [*_RENDER_MODES], "is_parallelizable": False}
        self.possible_agents = list(_AGENTS)
        self.action_spaces = {agent: spaces.Discrete(len(ACTIONS)) for agent in _AGENTS}
        self.observation_spaces = {agent: _observation_space() for agent in _AGENTS}
        self._seeds = random.Random()
        self._cached: tuple[Hand, Choices] | None = None

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed gives the hand of `okey101.deal(seed)`, and fixes those of later resets that have none.

        `options={"hand": hand}` starts from that position, under its own rules.
        """
        hand = (options or {}).get("hand")
        if hand is not None and (not isinstance(hand, Hand) or hand.board.over):
            raise ValueError("The option `hand` must be a Hand that is not over")
        if seed is None:
            seed = self._seeds.getrandbits(128)
        else:
            self._seeds.seed(seed := operator.index(seed))
        self.hand = hand or start(deal_from(str(seed).encode()), self.rules, self.teams)
        self.agents = list(_AGENTS)
        self.rewards = dict.fromkeys(_AGENTS, 0.0)
        self._cumulative_rewards = dict.fromkeys(_AGENTS, 0.0)
        self.terminations = dict.fromkeys(_AGENTS, False)
        self.truncations = dict.fromkeys(_AGENTS, False)
        self.infos = {agent: {} for agent in _AGENTS}
        self._show_turn()

    def observe(self, agent: str) -> Observed:
        _check("agent", agent, _AGENTS)
        seen = view(self.hand, _AGENTS.index(agent))
        choices = self._choices() if seen.seat == seen.board.on_turn else Choices(seen)
        return {"observation": observation_of(seen), "action_mask": choices.mask()}

    def step(self, action: SupportsIndex | None) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self.hand = play(self.hand, self._choices().move(action))
        if self.hand.board.over:
            self._reward()
        self._show_turn()

    def render(self) -> str | None:
        if self.render_mode == "ansi":
            return text_of(self.hand, self.language)
        if self.render_mode == "human":
            print(text_of(self.hand, self.language), end="\n\n")
        else:
            logger.warn("Nothing is rendered without a render_mode: 'ansi' or 'human'")
        return None

    def close(self) -> None:
        """There is nothing to release, but PettingZoo requires this of an environment that renders."""

    def _choices(self) -> Choices:
        """Those of the seat on turn, worked out once for both its mask and its step."""
        if self._cached is None or self._cached[0] is not self.hand:
            self._cached = self.hand, Choices(view(self.hand, self.hand.board.on_turn))
        return self._cached[1]

    def _show_turn(self) -> None:
        self.agent_selection = _AGENTS[self.hand.board.on_turn]
        if self.render_mode == "human":
            self.render()

    def _reward(self) -> None:
        totals = [each.total for each in score(self.hand)]
        for seat, agent in enumerate(_AGENTS):
            other = partner(seat, self.hand.board.teams)
            self.rewards[agent] = float(-totals[seat] - (0 if other is None else totals[other]))
            self.terminations[agent] = True
            self.infos[agent] = {"score": totals[seat]}
        self._accumulate_rewards()


def _observation_space() -> spaces.Space[Any]:
    return spaces.Dict(
        observation=spaces.Box(0, 1, (SIZE,), np.float32),
        action_mask=spaces.Box(0, 1, (len(ACTIONS),), np.int8),
    )


def _house_rules(rules: object) -> Rules:
    if isinstance(rules, str) and fold(rules) in PRESETS:
        return PRESETS[fold(rules)]
    if not isinstance(rules, Rules):
        raise ValueError(f"`rules` must be a Rules or one of {tuple(PRESETS)}, not {rules!r}")
    try:  # A struct does not check the types of its fields.
        return msgspec.convert(msgspec.structs.asdict(rules), Rules)
    except msgspec.ValidationError as error:
        raise ValueError(f"`rules` has a wrong value: {error}") from None


def _check(name: str, value: object, allowed: tuple[object, ...]) -> None:
    if value not in allowed:
        raise ValueError(f"`{name}` must be one of {allowed}, not {value!r}")
