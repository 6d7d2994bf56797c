"""Arguments and options that several commands share."""

from typing import Annotated, Literal

import typer

FileArgument = Annotated[
    str, typer.Argument(metavar="FILE", help="Hand records, one a line; - reads standard input.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print lines of JSON, for programs.")]
PresetOption = Annotated[
    Literal["default", "kahvehane", "katlamali"],
    typer.Option("--rules", case_sensitive=False, help="The preset of house rules."),
]
SeedOption = Annotated[int, typer.Option("--seed", help="The same seed gives the same result.")]
TeamsOption = Annotated[bool, typer.Option("--teams", help="Seats 0 and 2 play against 1 and 3.")]
