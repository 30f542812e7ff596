#!/usr/bin/env python3
"""Writes the types of `call` in both packages from openapi/openapi.json. Run it when that changes."""

import argparse
import json
import keyword
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Schema = dict[str, Any]

ROOT = Path(__file__).resolve().parents[1]
NOTICE = "Generated from openapi/openapi.json by bindings/generate_types.py. Do not edit."
STATE = ["position", "moves", "options", "ending"]


@dataclass
class Route:
    path: str
    request: str
    needs_request: bool
    answer: Schema


class Api:
    """The routes as `call` takes them, and the schemas that they need, each after those that it names."""

    def __init__(self, document: Schema) -> None:
        self.known: dict[str, Schema] = document["components"]["schemas"]
        self.schemas: dict[str, Schema] = {}
        self.variants: list[str] = document["paths"]["/v1/{variant}"]["get"]["parameters"][0]["schema"]["examples"]
        paths = {path.removeprefix("/v1/"): item for path, item in document["paths"].items() if path.startswith("/v1/")}
        # The longest comes first, since `chess/rules/position` also ends as `chess/position` does.
        in_order = sorted(paths, key=lambda path: -path.count("/"))
        self.routes = [self.route(path, paths[path].get("post") or paths[path]["get"]) for path in in_order]
        self.gather({"$ref": "Problem"})

    def route(self, path: str, operation: Schema) -> Route:
        """A request to `call` is one object, with the fields of both the body and the query."""
        query = [each for each in operation["parameters"] if each["in"] == "query"]
        fields = {each["name"]: each["schema"] | {"description": each.get("description")} for each in query}
        required = [each["name"] for each in query if each.get("required")]
        name = operation["operationId"].removeprefix("get_").title().replace("_", "") + "Request"
        if body := operation.get("requestBody", {}).get("content", {}).get("application/json"):
            name = name_of(body["schema"])
            fields = self.known[name]["properties"] | fields
            required += self.known[name].get("required", [])
        elif path.startswith("pgn"):
            del fields["encoding"]
            fields["pgn"] = {"type": "string", "description": "The text of the file."}
            required.append("pgn")
        elif "moves" in fields:
            # A query has the state as text, and each option on its own. JSON has them as in any body.
            fields = {key: field for key, field in fields.items() if key not in self.known["Options"]["properties"]}
            fields |= {key: self.known["PositionRequest"]["properties"][key] for key in STATE}
        if "position" in fields:
            # The number of a Chess960 array.
            fields["position"] = {"oneOf": [fields["position"], {"type": "integer"}]} | about(fields["position"])
        # A request for text has another answer, so it is left to the loose signature.
        fields["format"] = {"enum": ["json"]}
        self.known[name] = {"type": "object", "properties": fields, "required": required}
        answer = operation["responses"]["200"]["content"].get("application/json", {"schema": {"type": "string"}})
        self.gather([{"$ref": name}, answer["schema"]])
        return Route(path, name, bool(required), answer["schema"])

    def gather(self, value: object) -> None:
        if isinstance(value, list):
            for item in value:
                self.gather(item)
        elif isinstance(value, dict) and "$ref" not in value:
            self.gather(list(value.values()))
        elif isinstance(value, dict) and (name := name_of(value)) not in self.schemas:
            self.gather(self.known[name])
            self.schemas[name] = self.known[name]


def name_of(reference: Schema) -> str:
    return str(reference["$ref"]).rpartition("/")[2]


def about(schema: Schema) -> Schema:
    return {"description": schema.get("description")}


def description(schema: Schema) -> str:
    return " ".join((schema.get("description") or "").split())


def fields_of(schema: Schema) -> Iterator[tuple[str, Schema, bool]]:
    for name, field in schema["properties"].items():
        yield name, field, name in schema.get("required", [])


@dataclass
class Language:
    """How a language spells each type. `{}` stands for the type within."""

    plain: dict[str, str]
    literal: str
    separator: str
    array: str
    mapping: str

    def type(self, schema: Schema) -> str:
        match schema:
            case {"$ref": _}:
                return name_of(schema)
            case {"oneOf": choices} | {"anyOf": choices} | {"allOf": [_] as choices}:
                return " | ".join(dict.fromkeys(map(self.type, choices)))
            case {"enum": values}:
                words = self.literal.format(
                    self.separator.join(json.dumps(each) for each in values if each is not None)
                )
                return f"{words} | {self.plain['null']}" if None in values else words
            case {"type": [*kinds]}:
                return " | ".join(self.type(schema | {"type": kind}) for kind in kinds)
            case {"type": "array", "items": items}:
                return self.array.format(self.type(items))
            case {"type": "object", "additionalProperties": dict(values)}:
                return self.mapping.format(self.type(values))
            case {"type": "object"} if "properties" not in schema:
                return self.mapping.format(self.plain["any"])
            case {"type": kind} if kind in self.plain:
                return self.plain[kind]
        raise SystemExit(f"This script knows no type for {json.dumps(schema)}")


PYTHON = Language(
    plain={"string": "str", "integer": "int", "number": "float", "boolean": "bool", "null": "None", "any": "Any"},
    literal="Literal[{}]",
    separator=", ",
    array="list[{}]",
    mapping="dict[str, {}]",
)
TYPESCRIPT = Language(
    plain={kind: kind for kind in ["string", "number", "boolean", "null", "any"]} | {"integer": "number"},
    literal="{}",
    separator=" | ",
    array="Array<{}>",
    mapping="Record<string, {}>",
)


def python_types(api: Api) -> Iterator[str]:
    yield f'# {NOTICE}\n"""The requests and answers of `call`."""\n'
    yield "import sys\nfrom typing import Any, Literal, TypeAlias\n"
    yield "if sys.version_info >= (3, 11):\n    from typing import NotRequired, TypedDict"
    yield "else:\n    from typing_extensions import NotRequired, TypedDict"
    for name, schema in api.schemas.items():
        yield "\n"
        if "properties" not in schema:
            yield f"{name}: TypeAlias = {PYTHON.type(schema)}"
            continue
        # A class cannot have a field such as `from`.
        is_class = all(key.isidentifier() and not keyword.iskeyword(key) for key in schema["properties"])
        yield f"class {name}(TypedDict):" if is_class else f'{name} = TypedDict("{name}", {{'
        for key, field, is_required in fields_of(schema):
            kind = PYTHON.type(field) if is_required else f"NotRequired[{PYTHON.type(field)}]"
            if description(field):
                yield f"    # {description(field)}"
            yield f"    {key}: {kind}" if is_class else f'    "{key}": {kind},'
        if not is_class:
            yield "})"


def python_call(api: Api) -> Iterator[str]:
    yield f"# {NOTICE}\nfrom typing import Any, Literal, overload\n\nfrom . import types\n"
    yield '__all__ = ["call"]\n'
    for route in api.routes:
        paths = list(dict.fromkeys(route.path.replace("{variant}", variant) for variant in api.variants))
        # Python has no type for a pattern, so a path that names a rule or a piece stays loose.
        if "{" in paths[0]:
            continue
        request = f"types.{route.request}" + ("" if route.needs_request else " | None = None")
        answer = ("types." if "$ref" in route.answer else "") + PYTHON.type(route.answer)
        yield f"@overload\ndef call(path: {PYTHON.type({'enum': paths})}, request: {request}) -> {answer}: ..."
    requests = " | ".join(f"types.{route.request}" for route in api.routes)
    yield f"@overload\ndef call(path: str, request: dict[str, Any] | {requests} | None = None) -> Any: ..."


def typescript(api: Api) -> Iterator[str]:
    def comment(schema: Schema, indent: str) -> str:
        return f"{indent}/** {description(schema).replace('*/', '* /')} */\n" if description(schema) else ""

    yield f'// {NOTICE}\n\nimport type {{ Outcome }} from "./index.js";\n'
    for name, schema in api.schemas.items():
        # The package's own is narrower, and an answer's outcome must fit wherever a game's does.
        if name == "Outcome":
            continue
        if "properties" not in schema:
            yield f"{comment(schema, '')}export type {name} = {TYPESCRIPT.type(schema)};\n"
            continue
        yield f"{comment(schema, '')}export type {name} = {{"
        for key, field, is_required in fields_of(schema):
            yield f"{comment(field, '  ')}  {key}{'' if is_required else '?'}: {TYPESCRIPT.type(field)};"
        yield "};\n"
    yield "/** The signatures of `call`: one for each route, and a loose one for any other path or request. */"
    yield "export interface Call {"
    yield "  /** This catches a path of type `any`, which would otherwise be taken for the first route. */"
    yield '  <Answer = any>(path: "", request?: object): Answer;'
    for route in api.routes:
        path = "`" + re.sub(r"\{\w+\}", "${string}", route.path) + "`"
        if route.path == "{variant}":
            # As a pattern, it would fit every path.
            path = TYPESCRIPT.type({"enum": api.variants})
        request = f"request{'' if route.needs_request else '?'}: {route.request}"
        yield f"  (path: {path}, {request}): {TYPESCRIPT.type(route.answer)};"
    yield "  <Answer = any>(path: string, request?: object): Answer;\n}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a file would change")
    check = parser.parse_args().check
    api = Api(json.loads((ROOT / "openapi/openapi.json").read_text(encoding="utf-8")))
    for name, lines in {
        "bindings/python/python/warchess_arbiter/types.py": python_types(api),
        "bindings/python/python/warchess_arbiter/_call.pyi": python_call(api),
        "bindings/js/api.d.ts": typescript(api),
    }.items():
        file, text = ROOT / name, "\n".join(lines) + "\n"
        if not check:
            file.write_text(text, encoding="utf-8")
        elif not file.exists() or file.read_text(encoding="utf-8") != text:
            sys.exit(f"{name} is stale. Run: python3 bindings/generate_types.py")


if __name__ == "__main__":
    main()
