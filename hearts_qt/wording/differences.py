"""Describes a mix of rules by its difference from a preset, such as "Classic to 50, safe moon"."""

from collections import Counter
from collections.abc import Mapping, Sequence

from hearts_qt.formats.card_names import card_symbol
from hearts_qt.rules import PRESETS, GameEnds, Moon, OpeningLead, Rules
from hearts_qt.rules.differences import FEW_CARDS, changed_cards, changed_options, nearest_preset
from hearts_qt.translation import tr
from hearts_qt.wording.rules import cycle_step
from hearts_qt.wording.titles import preset_title, rules_title

_CHANGES_IN_A_TITLE = 2


def short_description(rules: Rules) -> str:
    start, *changes = _parts(rules)
    if len(changes) <= _CHANGES_IN_A_TITLE:
        return ", ".join((start, *changes))
    return tr("{rules} with %n change(s)", n=len(changes)).format(rules=start)


def full_description(rules: Rules) -> str:
    return ", ".join(_parts(rules))


def distinct_titles(rule_sets: Sequence[Rules], names: Mapping[Rules, str]) -> dict[Rules, str]:
    """Titles for one list. Those that would be alike are spelt out, and failing that numbered."""
    titles = {rules: rules_title(rules, names) for rules in rule_sets}
    uses = Counter(titles.values())
    seen: Counter[str] = Counter()
    for rules, title in titles.items():
        longer = title if uses[title] == 1 or names.get(rules) else full_description(rules)
        seen[longer] += 1
        titles[rules] = longer if seen[longer] == 1 else f"{longer} ({seen[longer]})"
    return titles


def _parts(rules: Rules) -> list[str]:
    """The preset with the target, and then each other change, the weightiest first."""
    preset = nearest_preset(rules)
    base, start = PRESETS[preset], preset_title(preset)
    if rules.target != base.target:
        start = tr("{rules} to {target}").format(rules=start, target=rules.target)
    changed = changed_options(rules, base)
    phrases = {**_scoring_phrases(rules), **_playing_phrases(rules), **_ending_phrases(rules)}
    changes = [phrase for key, phrase in phrases.items() if key in changed]
    return [start, *_card_phrases(rules, base), *changes]


def _card_phrases(rules: Rules, base: Rules) -> list[str]:
    cards = changed_cards(rules, base)
    if len(cards) > FEW_CARDS:
        return [tr("other card values")]
    return [f"{card_symbol(card)} {rules.values[card]:+}".replace("+0", "0") for card in cards]


def _scoring_phrases(rules: Rules) -> dict[str, str]:
    return {
        "teams": tr("with partners"),
        "round_limit": tr("%n round(s)", n=rules.round_limit),
        "moon": {
            Moon.SUBTRACT: tr("moon subtracted"),
            Moon.CHOOSE: tr("shooter’s choice"),
            Moon.SAFE: tr("safe moon"),
        }.get(rules.moon, ""),
        "sun": tr("sun worth {points}").format(points=rules.moon_points(is_sun=True)),
        "no_trick_bonus": tr("{points} for no trick").format(points=rules.no_trick_bonus),
    }


def _playing_phrases(rules: Rules) -> dict[str, str]:
    if rules.has_passing:
        cycle = tr("pass {cycle}").format(cycle="/".join(map(cycle_step, rules.pass_cycle)))
    else:
        cycle = tr("no passing")
    return {
        "pass_cycle": cycle,
        "pass_count": tr("pass %n card(s)", n=rules.pass_count),
        "opening_lead": {
            OpeningLead.WEST: tr("West leads"),
            OpeningLead.TWO_OF_CLUBS: tr("2♣ leads"),
            OpeningLead.ROTATING: tr("rotating lead"),
        }[rules.opening_lead],
        "first_trick_points": (
            tr("points on the first trick")
            if rules.first_trick_points
            else tr("no points on the first trick")
        ),
        "must_break_hearts": tr("hearts led at any time"),
        "queen_breaks_hearts": tr("queen breaks hearts"),
        "forced_queen_lead": tr("no forced queen lead"),
    }


def _ending_phrases(rules: Rules) -> dict[str, str]:
    ends = (
        tr("ends at {target}") if rules.game_ends is GameEnds.REACHES else tr("ends over {target}")
    )
    return {
        "game_ends": ends.format(target=rules.target),
        "exact_target_halves": tr("exactly {target} is halved").format(target=rules.target),
        "ties": tr("ties play on"),
    }
