"""The help's few kinds of block. Each escapes its text, so translations hold no markup."""

from collections.abc import Iterable
from html import escape


def heading(text: str) -> str:
    return f"<h3>{escape(text)}</h3>"


def paragraph(*sentences: str) -> str:
    return f"<p>{escape(' '.join(sentences))}</p>"


def table(rows: Iterable[tuple[str, str]]) -> str:
    """Each row is a term, in bold, and its meaning."""
    row = '<tr><td style="padding-right: 12px"><b>{}</b></td><td>{}</td></tr>'
    cells = "".join(row.format(escape(term), escape(meaning)) for term, meaning in rows)
    return f'<table cellspacing="0" cellpadding="3">{cells}</table>'
