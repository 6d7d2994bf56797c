"""Table codes, which are short enough to read aloud, and tokens, which are secrets."""

import hashlib
import re
import secrets

CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"
"""Without I, L, O, 0 and 1, which are mistaken for each other."""
CODE_LENGTH = 6

_CODE = re.compile(f"[{CODE_LETTERS}]{{{CODE_LENGTH}}}")


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def is_code(text: str) -> bool:
    return _CODE.fullmatch(text) is not None


def new_token() -> str:
    return secrets.token_urlsafe(32)


def identify(token: str) -> str:
    """What is stored in a token's place. With 256 random bits behind it, a fast hash is enough."""
    return hashlib.sha256(token.encode()).hexdigest()
