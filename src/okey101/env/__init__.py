"""A PettingZoo environment, and the bot that plays a policy trained in it. See docs/training.md.

Only `env` needs the extra `rl`, so a trained policy also plays where PettingZoo is not installed.
"""

from typing import TYPE_CHECKING

from okey101.env.actions import ACTIONS
from okey101.env.bot import PolicyBot
from okey101.env.observation import FIELDS
from okey101.locales import Language
from okey101.rules.options import Rules

if TYPE_CHECKING:
    from okey101.env.aec import Env

__all__ = ["ACTIONS", "FIELDS", "PolicyBot", "env"]


def env(
    rules: Rules | str = "default",
    *,
    teams: bool = False,
    render_mode: str | None = None,
    language: Language = "en",
) -> "Env":
    """One hand an episode, under these house rules or the preset of this name."""
    try:
        from pettingzoo.utils.wrappers.order_enforcing import OrderEnforcingWrapper

        from okey101.env.aec import OkeyEnv
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f'The environment needs the extra `rl` ({error}). In okey101\'s folder: pip install ".[rl]"',
            name=error.name,
        ) from error
    return OrderEnforcingWrapper(OkeyEnv(rules, teams, render_mode, language))
