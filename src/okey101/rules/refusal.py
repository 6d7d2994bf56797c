"""The one way in which the product says no."""

Detail = str | int | tuple[str, ...]


class Refusal(Exception):
    """Something was not allowed, and nothing changed.

    `code` is stable. `details` fill the blanks of the code's sentence in `okey101.locales`.
    """

    def __init__(self, code: str, /, **details: Detail) -> None:
        super().__init__(code)
        self.code = code
        self.details = details

    def __str__(self) -> str:
        return f"{self.code} {self.details}" if self.details else self.code
