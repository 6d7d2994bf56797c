"""A trained policy as a bot."""

from collections.abc import Callable
from typing import SupportsIndex

from okey101.env.actions import Choices, Mask
from okey101.env.observation import Observation, observation_of
from okey101.rules.moves import Move
from okey101.rules.view import View

Policy = Callable[[Observation, Mask], SupportsIndex]


class PolicyBot:
    """Gives the policy what the environment would. It remembers nothing, so it can take over in mid-turn."""

    def __init__(self, policy: Policy) -> None:
        self.policy = policy

    def move(self, view: View) -> Move:
        choices = Choices(view)
        return choices.move(self.policy(observation_of(view), choices.mask()))
