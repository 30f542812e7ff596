"""Prints what a service answers to each recorded request that `call` can express. calls.py BINARY"""

import http.client
import json
import subprocess
import sys
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

# These name a route of the service that is no operation, or use a method that the route does not take.
NOT_CALLS = {"not-found", "method-not-allowed"}


def as_call(method, target, body, option_names):
    """The path and the request for `call`, or None if it has no way to say the same."""
    _, _, path, query, _ = urlsplit(target)
    pairs = parse_qsl(query)
    if path.startswith("/v1/pgn"):
        return path.removeprefix("/v1/"), dict(pairs) | {"pgn": body}
    if body.startswith("{"):
        try:
            return path.removeprefix("/v1/"), json.loads(body) | dict(pairs)
        except ValueError:
            return None
    pairs += parse_qsl(body)
    if len(dict(pairs)) < len(pairs):
        return None
    request = {name: value for name, value in pairs if name not in option_names}
    options = {name: value for name, value in pairs if name in option_names}
    return path.removeprefix("/v1/"), request | ({"options": options} if options else {})


def main(binary):
    lines = [
        json.loads(line)
        for file in sorted(Path(__file__).parent.glob("*.jsonl"))
        for line in file.open(encoding="utf-8")
    ]
    requests = dict.fromkeys(tuple(line["request"]) for line in lines if "request" in line)
    with subprocess.Popen([binary, "--port", "0"], stderr=subprocess.PIPE, text=True) as service:
        try:
            connection = http.client.HTTPConnection(service.stderr.readline().split("http://")[1].strip())

            def send(method, target, body=""):
                connection.request(method, target, body.encode() or None)
                response = connection.getresponse()
                text = response.read().decode()
                return response.status, json.loads(text) if "json" in response.headers["content-type"] else text

            games = send("GET", "/v1/variants")[1]["variants"]
            option_names = {option["name"] for game in games for option in game["options"]}
            for method, target, body in requests:
                call = target.startswith("/v1/") and as_call(method, target, body, option_names)
                status, answer = send(method, target, body)
                if call and (status == 200 or answer["code"] not in NOT_CALLS):
                    print(json.dumps({"path": call[0], "request": call[1], "refused": status != 200, "answer": answer}))
        finally:
            service.kill()


if __name__ == "__main__":
    main(sys.argv[1])
