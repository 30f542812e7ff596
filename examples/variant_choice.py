"""How a bot is told which game to play, going by the options that it declares."""

from uci import Option


class Unsupported(Exception):
    pass


def settings(variant: str, options: dict[str, Option]) -> dict[str, str]:
    """The options to set. A bot that declares none says nothing of its games, so it is taken to play them all."""
    variants = options.get("uci_variant")
    # UCI has an option of its own for Chess960, which is then played under the variant `chess`.
    name = "chess" if variant == "chess960" and "uci_chess960" in options else variant
    if variants and variants.choices:
        listed = next((choice for choice in variants.choices if choice.lower() == name), None)
        if not listed:
            raise Unsupported(f"its option UCI_Variant does not offer {name}")
        chosen = {"UCI_Variant": listed}
    elif options and not variants and name != "chess":
        raise Unsupported(f"it declares no option {'UCI_Chess960' if name == 'chess960' else 'UCI_Variant'}")
    elif variant not in ("chess", "chess960") or (variants and variants.default != "chess"):
        chosen = {"UCI_Variant": name}
    else:
        chosen = {}
    return chosen | ({"UCI_Chess960": "true"} if variant == "chess960" else {})
