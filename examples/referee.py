"""The referee of one variant: the Python package, or a service at a URL. Both give the same answers."""

import http.client
import json
import time
import urllib.error
import urllib.parse
import urllib.request
from typing import Any

Json = dict[str, Any]

PATIENCE_SECONDS = 30


class Refused(Exception):
    pass


class Referee:
    def __init__(self, variant: str, url: str | None) -> None:
        self.url = url
        # The referee knows a game by many names, and bots only by its id.
        path = urllib.parse.quote(variant)
        described = self.send(f"{url}/v1/{path}", None) if url else self.call(variant, {})
        self.variant: str = described["id"]
        # A bot knows a house game by the game whose rules it has.
        self.base: str = described.get("base") or self.variant

    def ask(self, route: str, request: Json) -> Json:
        path = f"{self.variant}/{route}"
        return self.send(f"{self.url}/v1/{path}", request) if self.url else self.call(path, request)

    def call(self, path: str, request: Json) -> Json:
        try:
            from warchess_arbiter import ArbiterError, call
        except ImportError:
            raise SystemExit("Install the package with `pip install ./bindings/python`, or give --url.") from None
        try:
            return dict(call(path, request))
        except ArbiterError as error:
            raise Refused(error) from None

    def send(self, url: str, request: Json | None) -> Json:
        """No request changes anything, so one that fails on the way is simply sent again."""
        body = None if request is None else json.dumps(request).encode()
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            try:
                with urllib.request.urlopen(url, body, timeout=10) as answer:
                    return dict(json.load(answer))
            except urllib.error.HTTPError as error:
                if error.code < 500:
                    raise Refused(json.load(error)["detail"]) from None
            except (OSError, http.client.HTTPException):
                pass
            time.sleep(0.2)
        raise SystemExit(f"{self.url} does not answer. Run this again to go on.")
