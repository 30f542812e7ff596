"""Seeded games, played through the service."""

import random
from dataclasses import dataclass

from service import Client, Json

STEPS_A_TURN = 4


@dataclass
class Ply:
    request: Json
    answer: Json


def random_move(client: Client, variant: str, state: Json, dice: random.Random) -> str:
    steps: list[str] = []
    while True:
        menu = client.ask(f"/v1/{variant}/legal-moves", {**state, "partial": "/".join(steps)})
        if not menu["legal_moves"] or (menu["can_end"] and len(steps) >= STEPS_A_TURN):
            return "/".join(steps)
        steps.append(dice.choice(menu["legal_moves"])["move"])


def random_game(
    client: Client, variant: str, plies: int, seed: int, quiet: bool = False, options: Json | None = None
) -> list[Ply]:
    """A game by `resume` that is still going after `plies`. A quiet one has no captures."""
    dice = random.Random(seed)
    game: list[Ply] = []
    while len(game) < plies:
        state = game[-1].answer["resume"] if game else {"options": options or {}}
        for _ in range(20):
            request = {**state, "move": random_move(client, variant, state, dice)}
            answer = client.ask(f"/v1/{variant}/adjudicate", request)
            if not answer["outcome"] and not (quiet and answer["captured"]):
                game.append(Ply(request, answer))
                break
        else:
            del game[-4:]
    return game


def moves_of(game: list[Ply], form: str = "move") -> list[str]:
    return [ply.answer[form] for ply in game]
