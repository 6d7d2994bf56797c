"""Table codes, which are short enough to read aloud, and tokens, which are secrets."""

import hashlib
import re
import secrets

CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"
"""Without I, L, O, 0 and 1, which are mistaken for each other."""
CODE_LENGTH = 6
PLAYER_ID_LENGTH = 16

_CODE = re.compile(f"[{CODE_LETTERS}]{{{CODE_LENGTH}}}")


def new_code(length: int = CODE_LENGTH) -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(length))


def is_code(text: str) -> bool:
    return _CODE.fullmatch(text) is not None


def new_token() -> str:
    return secrets.token_urlsafe(32)


def identify(token: str) -> str:
    """What is stored in a token's place. With 99 random bits or more behind it, a fast hash is enough."""
    return hashlib.sha256(token.encode()).hexdigest()


def new_player_id() -> str:
    return secrets.token_hex(PLAYER_ID_LENGTH // 2)


def player_id(person: str | None) -> str | None:
    """The person's id if they are a player. That is no secret, whereas a token's hash is never shown."""
    return person if person and len(person) == PLAYER_ID_LENGTH else None
