"""Holds the OpenAPI document to every recorded request, and to what the service at ARBITER_URL answers to each."""

import json
import os
import re
import unittest
import urllib.error
import urllib.request
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit

from jsonschema import Draft202012Validator

Json = dict[str, Any]

ROOT = Path(__file__).resolve().parents[2]
DOCUMENT = json.loads((ROOT / "openapi/openapi.json").read_text(encoding="utf-8"))
SCHEMAS = DOCUMENT["components"]["schemas"]
LINES = [json.loads(line) for file in ROOT.glob("tests/release/*.jsonl") for line in file.read_bytes().splitlines()]
RECORDED = sorted({tuple(line["request"]) for line in LINES if "request" in line})
PREFERENCES = ("lang", "format", "letters")


def closed(schema: Any) -> Any:
    """The document lets answers gain fields. Those that they have today must all be in it."""
    if isinstance(schema, list):
        return [closed(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    no_others = {"additionalProperties": False} if "properties" in schema else {}
    return no_others | {name: closed(value) for name, value in schema.items()}


COMPONENTS = {"components": {"schemas": closed(SCHEMAS)}}


def faults(value: Any, schema: Json) -> list[str]:
    errors = Draft202012Validator(schema | COMPONENTS).iter_errors(value)
    return [f"{error.json_path}: {error.message[:300]}" for error in errors]


def send(method: str, target: str, body: str) -> tuple[int, str, Any]:
    request = urllib.request.Request(os.environ["ARBITER_URL"] + target, body.encode() or None, method=method)
    try:
        response = urllib.request.urlopen(request)
    except urllib.error.HTTPError as refusal:
        response = refusal
    with response:
        media, text = response.headers.get_content_type(), response.read().decode()
        return response.status, media, json.loads(text) if media.endswith("json") else text


def find_operation(method: str, path: str) -> Json | None:
    """A path without parameters goes before one with them, as OpenAPI has it."""
    for template in sorted(DOCUMENT["paths"], key=lambda template: template.count("{")):
        if re.fullmatch(re.sub(r"\{\w+\}", "[^/]+", template) + "/?", path):
            operation: Json | None = DOCUMENT["paths"][template].get(method.lower())
            return operation
    return None


def clean(target: str, request: Json) -> tuple[str, Json]:
    """The same request without the shorthands, which the document leaves out to keep clients' types plain."""
    fields = {name: value for name, value in request.items() if name not in PREFERENCES}
    for name in ("moves", "second", "boards"):
        if isinstance(fields.get(name), str):
            fields[name] = fields[name].split()
    if isinstance(fields.get("ending"), str):
        fields["ending"] = dict(zip(("kind", "by"), fields["ending"].split(), strict=False))
    if query := urlencode({name: request[name] for name in PREFERENCES if name in request}):
        target += ("&" if "?" in target else "?") + query
    return target, fields


def query_faults(target: str, operation: Json) -> Iterator[str]:
    parameters = {each["name"]: each for each in operation["parameters"] if each["in"] == "query"}
    query = dict(parse_qsl(urlsplit(target).query))
    yield from (f"{name} is required" for name, each in parameters.items() if each["required"] and name not in query)
    for name, text in query.items():
        schema = parameters[name]["schema"]
        yield from faults(text if "string" in schema["type"] else json.loads(text), schema)


def json_content(holder: Json) -> Json:
    content: Json = holder["content"]["application/json"]
    return content


def examples(content: Json) -> list[Any]:
    named = [example["value"] for example in content.get("examples", {}).values()]
    return named or [content["example"]]


class Document(unittest.TestCase):
    def test_every_answer_to_a_recorded_request_fits(self) -> None:
        self.assertGreater(len(RECORDED), 100)
        for method, target, body in RECORDED:
            with self.subTest(method=method, target=target, body=body[:200]):
                status, media, answer = send(method, target, body)
                if operation := find_operation(method, urlsplit(target).path):
                    schema = operation["responses"][str(status)]["content"][media]["schema"]
                else:
                    self.assertIn(status, (404, 405))
                    schema = SCHEMAS["Problem"]
                self.assertEqual(faults(answer, schema), [])

    def test_every_recorded_request_that_is_answered_fits(self) -> None:
        for method, target, body in RECORDED:
            status, _, answer = send(method, target, body)
            if status != 200:
                continue
            with self.subTest(method=method, target=target, body=body[:200]):
                operation = find_operation(method, urlsplit(target).path)
                assert operation
                if "application/json" in operation.get("requestBody", {}).get("content", {}):
                    target, request = clean(target, json.loads(body))
                    self.assertEqual(send(method, target, json.dumps(request))[2], answer)
                    if "requests" in request:
                        # A batch is answered even where some of its entries are refused.
                        entries = zip(request["requests"], answer["results"], strict=True)
                        request["requests"] = [entry for entry, result in entries if not result["error"]]
                    self.assertEqual(faults(request, json_content(operation["requestBody"])["schema"]), [])
                self.assertEqual(list(query_faults(target, operation)), [])

    def test_each_example_of_a_request_fits_alone_and_in_a_batch(self) -> None:
        posts = {path: methods["post"] for path, methods in DOCUMENT["paths"].items() if "post" in methods}
        of_games = {path.rsplit("/", 1)[1]: post for path, post in posts.items() if "{variant}" in path}
        self.assertIn("winnable", of_games)
        for name, operation in of_games.items():
            content = json_content(operation["requestBody"])
            for example in examples(content):
                self.assertEqual(faults(example, content["schema"]), [], name)
            batch = {"requests": [examples(content)[0] | {"variant": "mwchess", "operation": name}]}
            self.assertEqual(faults(batch, SCHEMAS["BatchRequest"]), [], name)
            answer = send("POST", "/v1/batch", json.dumps(batch))[2]
            self.assertEqual(faults(answer, SCHEMAS["BatchAnswer"]), [], name)
            usual = json_content(operation["responses"]["200"])["schema"]
            self.assertEqual(faults(answer["results"][0]["answer"], usual), [], name)

    def test_a_batch_entry_takes_each_field_as_its_own_operation_does(self) -> None:
        for name in SCHEMAS.keys() - {"BatchRequest", "ExampleRequest"}:
            for field, schema in SCHEMAS[name]["properties"].items() if name.endswith("Request") else ():
                in_a_batch = SCHEMAS["BatchEntry"]["properties"][field]
                if field == "elapsed_ms":
                    self.assertEqual(faults([1500] if "items" in schema else 1500, in_a_batch), [], name)
                else:
                    self.assertEqual(in_a_batch | {"description": ""}, schema | {"description": ""}, f"{name}.{field}")

    def test_every_schema_is_well_formed_and_plain(self) -> None:
        for name, schema in SCHEMAS.items():
            Draft202012Validator.check_schema(schema)
            # The derive writes it around a type and a description, and then no value fits.
            self.assertNotIn('"allOf"', json.dumps(schema), name)
