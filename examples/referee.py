"""The referee of one variant: the Python package, or a service at a URL. Both give the same answers."""

import http.client
import json
import time
import urllib.error
import urllib.request
from typing import Any

Json = dict[str, Any]

PATIENCE_SECONDS = 30


class Refused(Exception):
    pass


class Referee:
    def __init__(self, variant: str, url: str | None) -> None:
        self.variant, self.url = variant, url

    def ask(self, route: str, request: Json) -> Json:
        path = f"{self.variant}/{route}"
        return self.post(f"{self.url}/v1/{path}", request) if self.url else self.call(path, request)

    def call(self, path: str, request: Json) -> Json:
        try:
            from warchess_arbiter import ArbiterError, call
        except ImportError:
            raise SystemExit("Install the package with `pip install ./bindings/python`, or give --url.") from None
        try:
            return dict(call(path, request))
        except ArbiterError as error:
            raise Refused(error) from None

    def post(self, url: str, request: Json) -> Json:
        """No request changes anything, so one that fails on the way is simply sent again."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            try:
                with urllib.request.urlopen(url, json.dumps(request).encode(), timeout=10) as answer:
                    return dict(json.load(answer))
            except urllib.error.HTTPError as error:
                if error.code < 500:
                    raise Refused(json.load(error)["detail"]) from None
            except (OSError, http.client.HTTPException):
                pass
            time.sleep(0.2)
        raise SystemExit(f"{self.url} does not answer. Run this again to go on.")
