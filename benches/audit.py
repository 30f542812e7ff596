"""The speed of `audit` and `fix`: against their peers, on two cores, and as files grow."""

import io
import lzma
import random
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

import chess
import chess.pgn
from games import moves_of, random_game
from measure import LOAD_CORE, SERVER_CORE, milliseconds, pinned, report_growth, report_ratio
from service import BINARY, PEERS, Client, Server

THEIR_COPIES = 5
FILE_PLIES = 2_000_000
# Debian puts it among the games, which are not on root's path.
PGN_EXTRACT = shutil.which("pgn-extract") or "/usr/games/pgn-extract"


def orthodox_pgn(games: int, plies: int) -> tuple[str, int]:
    dice, texts, total = random.Random(1), [], 0
    for _ in range(games):
        board = chess.Board()
        while len(board.move_stack) < plies and not board.is_game_over():
            board.push(dice.choice(list(board.legal_moves)))
        texts.append(str(chess.pgn.Game.from_board(board)))
        total += len(board.move_stack)
    return "\n\n".join(texts), total


def measure_audit(arbiter: Server, rounds: int) -> None:
    client, games, plies, copies = Client(arbiter.port), 100, 80, 100
    records = [{"moves": moves_of(random_game(client, "mwchess", plies, seed))} for seed in range(games)]
    ours = "".join(client.ask("/v1/mwchess/replay", record)["pgn"] + "\n" for record in records)
    theirs, their_plies = orthodox_pgn(games, plies)
    peaks: dict[Path, float] = {}

    def audit(file: Path) -> None:
        command = pinned(SERVER_CORE, "time", "-f", "%M", BINARY, "audit", "--threads", "1", str(file))
        peaks[file] = int(subprocess.run(command, check=True, capture_output=True).stderr) / 1024

    def read_with_python_chess() -> None:
        stream = io.StringIO("\n\n".join([theirs] * THEIR_COPIES))
        while chess.pgn.read_game(stream):
            pass

    with tempfile.TemporaryDirectory() as folder:
        small, large = Path(folder, "small.pgn"), Path(folder, "large.pgn")
        small.write_text(ours * copies)
        large.write_text(ours * copies * 10)
        times = milliseconds([lambda: audit(small), lambda: audit(large), read_with_python_chess], rounds)
    report_growth("file", times)
    report_ratio("its peak memory", [peaks[large]], [peaks[small]], "MiB")
    our_rates = [games * plies * copies * 10 / took * 1000 for took in times[1]]
    their_rates = [their_plies * THEIR_COPIES / took * 1000 for took in times[2]]
    report_ratio("`audit` on one thread, against python-chess", our_rates, their_rates, "plies a second", 100)


def at_once(*commands: list[str]) -> Callable[[], object]:
    def run() -> None:
        processes = [
            subprocess.Popen(words, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) for words in commands
        ]
        # Exit code 1 is a file with an invalid game, as real ones have.
        if {process.wait() for process in processes} - {0, 1}:
            raise RuntimeError(f"{commands} failed")

    return run


def measure_chess_file(name: str, games: bytes, rounds: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "games.pgn")
        file.write_bytes(games)
        plies = int(subprocess.check_output([PEERS, "pgn", file]))
        copies = max(FILE_PLIES // plies, 1)
        file.write_bytes((games + b"\n\n") * copies)
        audit, fix = [BINARY, "audit", str(file)], [BINARY, "fix", str(file)]
        works = [
            at_once(pinned(SERVER_CORE, *audit)),
            at_once(pinned(SERVER_CORE, PEERS, "pgn", str(file))),
            at_once(["taskset", "-c", f"{SERVER_CORE},{LOAD_CORE}", *audit]),
            at_once(*(pinned(core, *audit) for core in (SERVER_CORE, LOAD_CORE))),
            at_once(pinned(SERVER_CORE, *fix)),
            at_once(pinned(SERVER_CORE, *fix, "--normalize")),
            at_once(pinned(SERVER_CORE, PGN_EXTRACT, "--quiet", str(file))),
        ]
        times = milliseconds(works, rounds)
    rates = ([plies * copies / took / 1000 for took in each] for each in times)
    ours, theirs, on_two, apart, fixed, normalized, extracted = rates
    unit = "million plies a second"
    report_ratio(f"`audit` of {name}, against pgn-reader with shakmaty", ours, theirs, unit, 1)
    report_ratio("the same on two cores, against one", on_two, ours, unit, 1.7)
    report_ratio("what the machine allows: two audits at once", [2 * rate for rate in apart], ours, unit)
    report_ratio("`fix`, against `audit`", fixed, ours, unit, 0.5)
    report_ratio("`fix --normalize`, against pgn-extract", normalized, extracted, unit, 3)


def measure_chess_audit(files: list[Path], rounds: int) -> None:
    for file in files:
        games = lzma.decompress(file.read_bytes()) if file.suffix == ".xz" else file.read_bytes()
        measure_chess_file(f"`{file.name.split('.')[0]}`", games, rounds)
    if not files:
        flagged = orthodox_pgn(100, 80)[0].replace('[Result "*"]', '[Result "*"]\n[Termination "Time forfeit"]', 30)
        measure_chess_file("seeded chess games", flagged.encode(), rounds)
