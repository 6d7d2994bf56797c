"""A player, the names that one may have, and the codes by which a device becomes one."""

import unicodedata

from msgspec import Struct

from okey101.live.names import ERASED_NAME, passes_for_bot
from okey101.live.text import clean_name
from okey101.live.tokens import CODE_LETTERS, new_code
from okey101.players.messages import PlayerView
from okey101.rules.refusal import Refusal

SIGN_IN_CODE_LENGTH = 20
"""99 bits."""
_SYSTEMS = ("iPhone", "iPad", "Android", "Windows", "Mac", "CrOS", "Linux")


class Player(Struct, frozen=True):
    id: str
    name: str
    """Empty until they give one, or are given one."""
    avatar: int
    name_locked: bool = False
    """The operator chose the name."""
    banned: bool = False

    def refuse_if_banned(self) -> None:
        if self.banned:
            raise Refusal("banned")

    def name_at_table(self, typed: str) -> str:
        return self.name if self.name_locked else typed

    def view(self) -> PlayerView:
        return PlayerView(self.id, self.name, self.avatar)


def player_name(typed: str) -> str:
    name = clean_name(typed)
    if passes_for_bot(name):
        raise Refusal("name_of_a_bot")
    if name == ERASED_NAME:
        raise Refusal("name_needed")
    return name


def made_up_name(player: Player) -> str:
    """For someone who plays strangers before they have given a name."""
    return f"Oyuncu {int(player.id, 16) % 9000 + 1000}"


def new_sign_in_code() -> str:
    return new_code(SIGN_IN_CODE_LENGTH)


def read_sign_in_code(typed: str) -> str:
    """The code in any case and spacing, alone, after a colon or at the end of its link.

    >>> read_sign_in_code("Kod: abcd-efgh jkmn-pqrs-tuvw.")
    'ABCDEFGHJKMNPQRSTUVW'
    """
    text = unicodedata.normalize("NFKC", typed).replace("#", ":").rpartition(":")[2]
    code = "".join(filter(str.isalnum, text)).upper()
    if len(code) != SIGN_IN_CODE_LENGTH:
        raise Refusal("code_length", need=SIGN_IN_CODE_LENGTH, have=len(code))
    if strange := [letter for letter in code if letter not in CODE_LETTERS]:
        raise Refusal("code_letter", letter=strange[0])
    return code


def system_of(user_agent: str) -> str:
    """All that is kept of what a browser says about itself."""
    return next((system for system in _SYSTEMS if system in user_agent), "")
