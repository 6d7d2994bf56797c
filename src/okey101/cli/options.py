"""Arguments and options that several commands share."""

from typing import Annotated

import typer

from okey101.notation.words import fold
from okey101.rules.options import PRESETS, Rules
from okey101.rules.refusal import Refusal

FileArgument = Annotated[
    str, typer.Argument(metavar="FILE", help="Hand records, one a line; - reads standard input.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print lines of JSON, for programs.")]
PresetOption = Annotated[
    str, typer.Option("--rules", metavar="PRESET", help=f"The house rules: {', '.join(PRESETS)}.")
]
SeedOption = Annotated[int, typer.Option("--seed", help="The same seed gives the same result.")]
TeamsOption = Annotated[bool, typer.Option("--teams", help="Seats 0 and 2 play against 1 and 3.")]


def default_database() -> str:
    from platformdirs import user_data_path

    return str(user_data_path("okey101", appauthor=False) / "okey101.db")


def rules_named(preset: str) -> Rules:
    """The preset of this name, in any letter case and with or without Turkish letters."""
    if fold(preset) not in PRESETS:
        raise Refusal("unknown_preset", name=preset, known=", ".join(PRESETS))
    return PRESETS[fold(preset)]
