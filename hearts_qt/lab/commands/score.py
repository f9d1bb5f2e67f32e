"""`hearts-lab score`."""

from rich.table import Table

from hearts_qt.formats.lenient_json import by_seat
from hearts_qt.formats.record import GameRecord
from hearts_qt.formats.view_json import legal_to_json
from hearts_qt.lab.options import Files, Json
from hearts_qt.lab.output import Report, new_table, player_name, report_files
from hearts_qt.rules import PRESETS, SEATS, Phase, Rules, SheetRow
from hearts_qt.rules.differences import changed_options, nearest_preset


def score(files: Files, as_json: Json = False) -> None:
    """Check game files against their rules, and print their score sheets."""
    report_files(files, _report, as_json)


def _report(file: str, record: GameRecord) -> Report:
    game = record.game
    turn = next(iter(game.waiting_for), None)
    fields = {
        "rounds": [by_seat(row.scores) for row in game.sheet],
        "totals": by_seat(game.totals),
        "over": game.phase is Phase.OVER,
        "winners": [seat.key for seat in game.winners],
        "turn": None if turn is None else turn.key,
        "legal": [] if turn is None else legal_to_json(game.view(turn)),
    }
    title = f"{file} ({_rules_title(game.rules)})"
    return fields, (title, _sheet(record), _state(record), "")


def _rules_title(rules: Rules) -> str:
    preset = nearest_preset(rules)
    changed = changed_options(rules, PRESETS[preset])
    return f"{preset} with its own {', '.join(changed)}" if changed else preset


def _sheet(record: GameRecord) -> Table:
    game = record.game
    table = new_table("Round", *(player_name(record, seat) for seat in SEATS), "")
    if any(game.opening_totals):
        table.add_row("Before", *map(str, game.opening_totals))
    for row in game.sheet:
        table.add_row(str(row.round_number), *map(str, row.scores), _remarks(record, row))
    table.add_row("Total", *map(str, game.totals), style="bold")
    return table


def _remarks(record: GameRecord, row: SheetRow) -> str:
    moon = [] if row.shooter is None else [f"moon: {player_name(record, row.shooter)}"]
    return ", ".join(moon + [f"halved: {player_name(record, seat)}" for seat in row.halved])


def _state(record: GameRecord) -> str:
    game = record.game
    if game.winners:
        return f"Won by {' and '.join(player_name(record, seat) for seat in game.winners)}."
    if not game.waiting_for:
        return f"Round {game.next_round_number} is still to be dealt."
    view = game.view(game.waiting_for[0])
    task = {
        Phase.PASS: f"pass {game.rules.pass_count} of",
        Phase.PLAY: "play one of",
        Phase.MOON: "choose how the moon counts",
    }[view.phase]
    return f"{player_name(record, view.seat)} is to {task}: {' '.join(legal_to_json(view))}"
