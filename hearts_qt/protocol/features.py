"""Optional additions to the protocol, which are used only if both ends know them."""

from urllib.parse import parse_qs, urlsplit

from hearts_qt.formats.rules_json import LATER_CHOICES, LATER_RULE_KEYS, later_rules
from hearts_qt.protocol.requests import (
    Admit,
    ChangeSetup,
    Create,
    Queue,
    Reopen,
    Request,
    WantSeat,
    Watch,
)
from hearts_qt.rules import PRESETS, Rules

# Those of the first release. Never add to them: its server refuses any other name.
_FIRST_PRESETS = ("black-lady", "classic", "omnibus", "spot", "black-maria", "hooligan", "partners")
_PRESET_FEATURES = frozenset(f"preset.{name}" for name in PRESETS if name not in _FIRST_PRESETS)
_CHOICE_FEATURES = {
    (key, value): f"rule.{key}.{value}" for key, values in LATER_CHOICES.items() for value in values
}
_RULE_FEATURES = {*(f"rule.{key}" for key in LATER_RULE_KEYS), *_CHOICE_FEATURES.values()}

VISITORS = "visitors"
"""Watching, joining a game under way, and the host's questions."""
REOPEN = "reopen"
"""Back to the waiting room after a game, and another setup there."""
RECAP = "recap"
"""What a returning player has missed."""
IDENTITY = "identity"
"""A hosted table proves who it is before the `hello`."""
BUSY = "busy"
"""A table says when its bots have no time to search."""
PAGE = "page"
"""The server has a page for browsers, so an invitation can be a web link."""
DISPLAY = "display"
"""All that a client without rules needs to show a table, and a seat that outlasts its sleep."""

FEATURES = _PRESET_FEATURES | _RULE_FEATURES | {VISITORS, REOPEN, RECAP, IDENTITY, BUSY, PAGE}
"""All that the app asks for. Each rule, value and preset after the first release has one."""
DISPLAY_FEATURES = _PRESET_FEATURES | _RULE_FEATURES | {REOPEN, DISPLAY}
"""A client that is told the rules in words can follow any rules, and any change of them."""


def features_of_rules(rules: Rules) -> frozenset[str]:
    """What a client must know to sit at a table with these rules."""
    chosen = (
        name for (key, value), name in _CHOICE_FEATURES.items() if getattr(rules, key) is value
    )
    return frozenset((*(f"rule.{key}" for key in later_rules(rules)), *chosen))


def features_of_request(request: Request) -> frozenset[str]:
    """What both ends must know before the request may be sent."""
    match request:
        case Create():
            return features_of_rules(request.setup.rules.value)
        case ChangeSetup():
            return features_of_rules(request.setup.rules.value) | {REOPEN}
        case Reopen():
            return frozenset({REOPEN})
        case Watch() | WantSeat() | Admit():
            return frozenset({VISITORS})
        case Queue():
            own_feature = _PRESET_FEATURES & {f"preset.{request.preset}"}
            return own_feature | features_of_rules(PRESETS[request.preset])
    return frozenset()


def url_with_features(url: str) -> str:
    """They go into the query, which a server that has no features overlooks."""
    return f"{url}?features={','.join(sorted(FEATURES))}"


def features_in_url(url: str) -> frozenset[str]:
    """Those that the client has named and this version knows."""
    named = ",".join(parse_qs(urlsplit(url).query).get("features", [])).split(",")
    known = FEATURES.intersection(named)
    return known | DISPLAY_FEATURES if DISPLAY in named else known
