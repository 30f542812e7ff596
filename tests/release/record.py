"""Records what a released binary answers, for tests/service/release.rs: record.py BINARY > VERSION.jsonl"""

import http.client
import json
import re
import subprocess
import sys

# These may be reworded, so only their presence is kept.
PROSE = {
    "message",
    "detail",
    "title",
    "text",
    "description",
    "credit",
    "faults",
    "version",
    "check_message",
    "claim_reason",
    "label",
    "why",
}

PLAY = {
    "mwchess": (["e4", "d5", "c4", "a6", "e4xd5", "h6"], "e2-d2", "Nf3", {"double_step": "home-rank", "repetition": 4}),
    "world-war": (["a1>c3", "b8-a6", "d1-d7xI", "e8d7"], "e2f3", "e2e4", {"repetition": 2}),
    "engagement": (["b4a6/e5f6", "k11j10"], "Ra3-a4/f6g7/f4g5", "f6g7/a6b4", {"goal": "king"}),
    "unconventional": (["drop:b2d7", "draft:b9=M", "burrow:g2"], "strike:d9", "bomb:f9", {"no_capture_limit": 40}),
    "chess": (["e4", "a6", "e5", "d5", "exd6", "Nf6"], "Nf3", "O-O", {"timeout": "material"}),
    "chess960": (["Nf3", "Nf6", "g3", "g6", "Bg2", "Bg7"], "O-O", "e1c1", {"claim_repetition": 2}),
}
SMALL = {
    "mwchess": "K6n/8/8/3p4/2Q1P3/8/1P6/7k w - - 0 1 moved:b2",
    "world-war": "h7/I7/C7/7f/8/8/8/4F3 w",
    "engagement": "14k/15/15/15/15/7p1p5/15/7R7/15/15/15/1N13/15/15/R14 w",
    "unconventional": "i1p/*2/1C1/P2 w - - 3 9 angry:b2 burrowed:w-dark contaminated:c1 infected:c4 status:yellow",
    "chess": "4k3/1P6/8/3pP3/8/8/8/4K2R w K d6 0 9",
    "chess960": "1r2k3/8/8/8/8/8/8/RK6 w Ab - 0 1",
}
ENDINGS = ["resignation white", "forfeit black", "timeout black", "agreement", "timeout white", "draw-claim"]
COMMANDS = ["audit", "fix", "winnable", "forced-win", "uci", "selfplay", "perft", "healthcheck", "openapi"]
REFUSED = [
    '{"move": "e4"',
    '{"mvoe": "e4"}',
    '{"move": 4}',
    "move=e4&move=d4",
    "move=e4&repetition=1",
    "move=e4&goal=king",
    "move=e2e9",
    "move=Bh6",
    "moves=e4,Nf6&move=d4",
    "position=8/8_w&move=e4",
]


def without_prose(value):
    if isinstance(value, list):
        return [without_prose(item) for item in value]
    if not isinstance(value, dict):
        return value

    def is_prose(name, item):
        return name == "faults" and item or isinstance(item, str) and (name in PROSE or name == "moves")

    return {name: "<prose>" if is_prose(name, item) else without_prose(item) for name, item in value.items()}


def emit(**line):
    print(json.dumps(line, ensure_ascii=False, separators=(",", ":")))


def record_requests(connection):
    def send(method, path, body=""):
        connection.request(method, path, body.encode() or None)
        response = connection.getresponse()
        return response.status, response.headers["content-type"].split(";")[0], response.read().decode()

    def ask(path, body=None, method=None, keep=lambda answer: answer):
        method = method or ("GET" if body is None else "POST")
        body = json.dumps(body) if isinstance(body, dict) else body or ""
        status, media, text = send(method, path, body)
        answer = json.loads(text) if media.endswith("json") else None
        emit(request=[method, path, body], status=status, media=media, answer=without_prose(keep(answer)))
        return answer

    def ids(name):
        return lambda answer: {name: [{"id": entry["id"]} for entry in answer[name]]}

    def verdicts(answer):
        return {side: {"verdict": answer[side]["verdict"]} for side in ("white", "black")}

    def without_work(answer):
        return {name: value for name, value in answer.items() if name != "nodes"}

    def proved_wins(answer):
        return {"suggestions": [{name: each[name] for name in ("move", "win_in")} for each in answer["suggestions"]]}

    def best_edits(answer):
        return {"repairs": [{name: answer["repairs"][0][name] for name in ("moves", "edits", "second_edits")}]}

    file = ""
    for (variant, (moves, legal, illegal, options)), ending in zip(PLAY.items(), ENDINGS, strict=True):
        game, state = f"/v1/{variant}", {"moves": moves, "options": options}
        resume = ask(f"{game}/adjudicate", {**state, "move": illegal})["resume"]
        ask(f"{game}/adjudicate", {**resume, "move": legal})
        ask(f"{game}/adjudicate?move={moves[0].replace('>', '%3E')}&lang=zh")
        ask(f"{game}/legal-moves", {"position": SMALL[variant]})
        ask(f"{game}/position", {"position": SMALL[variant]})
        ask(f"{game}/square", {"position": SMALL[variant], "square": "a1", "to": "b2"})
        ask(f"{game}/position?format=text")
        ask(f"{game}/board.svg?orientation=black&highlight=a1&last_move=a1a2&from=a2")
        record = {**state, "ending": ending, "claimed_result": "1-0", "detail": True, "tags": {"White": 'A "B" 张'}}
        file += ask(f"{game}/replay", record)["pgn"]
        ask(game)
        ask(f"{game}/rules", keep=ids("rules"))
        ask(f"{game}/rules/movement")
    ask("/v1/chess/adjudicate?moves=e4,d5&move=e4d5&include=dests,effects,premoves")
    ask("/v1/chess/winnable?position=7k/8/6K1/8/8/8/8/1R6+b", keep=verdicts)
    ask("/v1/chess/pieces/black/queen.svg")
    ask("/v1/engagement/legal-moves?partial=b4a6&from=e5")
    ask("/v1/mwchess/legal-moves?partial=e2e5")
    ask("/v1/mwchess/replay", {"moves": "e4 d5 e4xd5", "ending": {"kind": "agreement"}})
    ask("/v1/mwchess/replay", {"position": "6rk/8/8/8/8/8/8/KN6 w", "ending": {"kind": "timeout", "by": "white"}})
    ask("/v1/pgn?with_moves=true", file)
    ask("/v1/pgn?variant=mwchess&repetition=2", '1. e4 1-0\n\n[Termination "time forfeit"]\n1. e4 0-1\n\n1. e4 {open')
    ask("/v1/batch", {"requests": [{"variant": "world-war", "move": "a1>c3"}, {"variant": "go", "move": "e4"}, 7]})
    ask("/v1/batch", {"requests": [{"variant": "chess", "operation": "legal-moves", "from": "g1"}], "letters": "de"})
    ask("/v1/chess/repair", {"moves": "e4 e5 Nf? Nc6 Ne5", "second": "e4 e5 Nf3 ?", "max_repairs": 1}, keep=best_edits)
    ask(
        "/v1/chess/infer",
        {"moves": "e4 d5 a3 f5", "board": "xxxxxxxx/xxx1x1xx/8/3x1x2/8/x7/1xxx1xxx/xxxxxxxx", "sees": "occupancy"},
        keep=without_work,
    )
    ask("/v1/mwchess/infer?moves=e4,d5&board=rnbqkbnr/ppp1pppp/8/3P4/8/8/PPPP1PPP/RNBQKBNR", keep=without_work)
    ask("/v1/chess/forced-win?position=7k/8/6K1/8/8/8/8/1R6+b&color=white&within=1", keep=without_work)
    ask("/v1/world-war/forced-win", {"within": 2}, keep=without_work)
    ask("/v1/chess960/position?position=959")
    ask("/v1/chess960/position?position=BBQNNRKR")
    ask("/v1/chess/board.svg?position=3/1k1/3&diagram=true&arrows=a1b2&size=200")
    ask("/v1/mwchess/rules?q=castle", keep=lambda answer: ids("rules")({"rules": answer["rules"][:1]}))
    ask("/v1/variants", keep=ids("variants"))

    timed = {"options": {"time_control": "40/5400+30:1800+30"}}
    for move in ("e4", "e5"):
        timed = ask("/v1/chess/adjudicate", {**timed, "move": move, "elapsed_ms": 1500, "include": ["timing"]})[
            "resume"
        ]
    for incident in ({"kind": "illegal-move", "by": "white"}, {"kind": "draw-offer", "by": "black"}):
        timed = ask("/v1/chess/incident", {**timed, "incident": incident, "elapsed_ms": 700})["resume"]
    ask("/v1/chess/incident", {**timed, "incident": {"kind": "draw-accept", "by": "white"}, "elapsed_ms": 0})
    ask("/v1/chess/position", {**timed, "elapsed_ms": 9_000_000})
    live = {
        "moves": "e4 e5 d4 Bb4+ Nf3 Nc6",
        "options": {"time_control": "300d5", "illegal_moves": "stand"},
        "elapsed_ms": [1000, 6000, 7500, 0, 20000, 100],
        "incidents": [{"ply": 3, "kind": "draw-offer", "by": "white"}],
        "ending": {"kind": "disconnect", "by": "white", "reason": "The line went dead."},
    }
    ask("/v1/pgn?with_moves=true&clocks=true", ask("/v1/chess/replay", live)["pgn"])
    ask("/v1/chess/replay", {"moves": "e4", "ending": {"kind": "abort"}})
    ask("/v1/chess/suggest?position=7k/8/6K1/8/8/8/8/1R6+w", keep=proved_wins)
    ask("/v1/pgn/fix", '[Result "1-0"]\n\n1. f3 {Weak} e5 (1... d5) 2. g4+ $4 Qh4# 1-0\n')
    ask("/v1/chess/replay", {"moves": "e4 e5", "tags": {"Date": "1937.10.05"}})
    ask("/v1/chess/infer?source=camera&boards=startpos;startpos", keep=without_work)

    for body in REFUSED:
        ask("/v1/mwchess/adjudicate", body)
    for path in ["/v1/go/position", "/v1/mwchess/rules/ko", "/nowhere", "/v1/batch", "/v1/MWChess/rules/check/"]:
        ask(path)
    for path in ["/", "/docs/", "/healthz"]:
        ask(path)

    samples = [line for line in send("GET", "/metrics")[2].splitlines() if not line.startswith("#")]
    emit(metrics=sorted({re.sub(r'="[^"]*"', "", line.rsplit(" ", 1)[0]) for line in samples}))
    emit(routes=sorted({route for line in samples for route in re.findall(r'route="(\w+)"', line)}))
    document = json.loads(send("GET", "/openapi.json")[2])
    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            parameters = [parameter["name"] for parameter in operation["parameters"]]
            emit(operation=[method, path, operation["operationId"], operation["tags"][0]], parameters=parameters)
    for name, schema in document["components"]["schemas"].items():
        emit(schema=name, properties=sorted(schema["properties"]), required=sorted(schema.get("required", [])))


def main(binary):
    with subprocess.Popen([binary, "--port", "0"], stderr=subprocess.PIPE, text=True) as service:
        try:
            record_requests(http.client.HTTPConnection(service.stderr.readline().split("http://")[1].strip()))
        finally:
            service.kill()
    for command in [[], *([name] for name in COMMANDS)]:
        usage = subprocess.check_output([binary, *command, "--help"], text=True)
        emit(command=command, names=sorted(set(re.findall(r"--[a-z-]+|ARBITER_\w+", usage))))


if __name__ == "__main__":
    main(sys.argv[1])
