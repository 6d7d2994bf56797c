"""Writes the pages' TypeScript declarations from the server's message types: `python -m tools.page_types`."""

import json
from pathlib import Path
from typing import Any

from msgspec import NODEFAULT, inspect

from okey101.app.features import MESSAGE_TYPES

TARGET = Path(__file__).parents[1] / "src/okey101/web/protocol.d.ts"

_PLAIN = {
    inspect.StrType: "string",
    inspect.IntType: "number",
    inspect.FloatType: "number",
    inspect.BoolType: "boolean",
    inspect.NoneType: "null",
    inspect.AnyType: "unknown",
}


def _may_be_absent(kind: inspect.StructType, field: inspect.Field) -> bool:
    """The server writes defaults out unless a type omits them; a client may leave them out."""
    sent_by_client = kind.cls.__module__.endswith("commands")
    return not field.required and (
        sent_by_client or kind.cls.__struct_config__.omit_defaults or field.default is NODEFAULT
    )


def declarations(types: dict[str, Any]) -> str:
    structs: dict[str, str] = {}

    def name(kind: inspect.Type) -> str:
        match kind:
            case inspect.Metadata():
                return name(kind.type)
            case inspect.LiteralType():
                return " | ".join(map(json.dumps, kind.values))
            case inspect.UnionType():
                return " | ".join(map(name, kind.types))
            case inspect.VarTupleType() | inspect.ListType():
                return f"Array<{name(kind.item_type)}>"
            case inspect.TupleType():
                return f"[{', '.join(map(name, kind.item_types))}]"
            case inspect.DictType():
                return f"{{ [key: string]: {name(kind.value_type)} }}"
            case inspect.StructType():
                structs[kind.cls.__name__] = interface(kind)
                return kind.cls.__name__
        return _PLAIN[type(kind)]

    def interface(kind: inspect.StructType) -> str:
        lines = [f"{kind.tag_field}: {json.dumps(kind.tag)}"] if kind.tag else []
        for field in kind.fields:
            lines.append(
                f"{field.encode_name}{'?' if _may_be_absent(kind, field) else ''}: {name(field.type)}"
            )
        return (
            f"export interface {kind.cls.__name__} {{\n" + "".join(f"  {line};\n" for line in lines) + "}\n"
        )

    named = {alias: name(inspect.type_info(kind)) for alias, kind in types.items()}
    aliases = [f"export type {alias} = {text};\n" for alias, text in named.items() if alias != text]
    header = "// Written by `python -m tools.page_types` from the server's types.\n"
    return "".join([header, *aliases, *(structs[key] for key in sorted(structs))])


if __name__ == "__main__":
    TARGET.write_text(declarations(MESSAGE_TYPES), encoding="utf-8", newline="\n")
