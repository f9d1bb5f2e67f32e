"""The one way in which code asks for a text in the player's language.

It does not import Qt, so that the commands can share the coach's sentences with the window.
"""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

# One context for all code, so that moving or renaming a class loses no translation.
CONTEXT = "Hearts"

Translate = Callable[[str, str, str | None, int], str]
"""Has the arguments of `QCoreApplication.translate`."""


class _ThisThread(threading.local):
    translate: Translate | None = None


_translate: Translate | None = None
_this_thread = _ThisThread()


def translate_with(translate: Translate) -> None:
    """Until this is called, all texts are English."""
    global _translate
    _translate = translate


@contextmanager
def translating_with(translate: Translate) -> Iterator[None]:
    """Another language for this block and this thread alone, such as that of a guest.

    The block must not `await`, or other tasks would get that language.
    """
    before, _this_thread.translate = _this_thread.translate, translate
    try:
        yield
    finally:
        _this_thread.translate = before


def tr(text: str, meaning: str | None = None, *, n: int = -1) -> str:
    """`meaning` tells apart equal texts that translate differently; `n` fills `%n` in a plural.

    `text` and `meaning` must be literals, which packaging/update_translations.py collects.
    """
    if translate := _this_thread.translate or _translate:
        text = translate(CONTEXT, text, meaning, n)
    # This changes only a text that no catalogue has translated.
    return text if n < 0 else text.replace("%n", str(n)).replace("(s)", "" if n == 1 else "s")
