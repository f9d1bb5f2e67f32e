"""One seed from the command line feeds deals and bots, and neither tells anything of the other."""

from hashlib import sha256

from hearts_qt.rules import Deal, deal_from_seed


def match_deal(seed: int, index: int, round_number: int) -> Deal:
    return deal_from_seed(f"hearts match {seed} deal {index} round {round_number}:".encode())


def bot_seed(*numbers: int) -> int:
    return int.from_bytes(sha256(f"hearts bot {numbers}".encode()).digest()[:4])
