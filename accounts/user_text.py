"""Names, descriptions and messages as users type them, made safe to show beside other text."""

import unicodedata

from accounts.characters import shows_something, without_stacked_marks

_REORDERING = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def clean_line(text: str) -> str:
    """One line with single blanks and no control characters. It is empty if nothing in it would show."""
    kept = (c for c in " ".join(text.split()) if unicodedata.category(c) != "Cc" and c not in _REORDERING)
    line = without_stacked_marks(" ".join("".join(kept).replace("\ufeff", "").split()))
    return line if shows_something(line) else ""


def clean_paragraphs(text: str) -> str:
    """Clean lines, with at most one empty line between them."""
    lines: list[str] = []
    for line in map(clean_line, text.splitlines()):
        if line or (lines and lines[-1]):
            lines.append(line)
    return "\n".join(lines).strip()
