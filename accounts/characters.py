"""Characters in users' text that show nothing, or that pile up over the lines around them."""

import re
import unicodedata

# Unicode classes these as letters, marks or symbols, but they are drawn as nothing or as a blank.
_BLANK = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0\ufffc"
    "\U0001d159\U000e0000-\U000e0fff]"
)
MAX_MARKS = 5
"""On one letter. Tibetan and Burmese need this many."""
MAX_MARKS_IN_ONE_PLACE = 2
"""Such as above the letter, as in the Vietnamese ế."""


def is_invisible(character: str) -> bool:
    return unicodedata.category(character) == "Cf" or bool(_BLANK.match(character))


def shows_something(text: str) -> bool:
    """False if the text is only blanks, invisible characters, and marks with no letter under them."""
    return any(
        not (is_invisible(c) or _is_mark(c) or unicodedata.category(c) in ("Cc", "Zs", "Zl", "Zp"))
        for c in text
    )


def without_stacked_marks(text: str) -> str:
    """Drop the combining marks that no language needs: repeated ones, and those beyond the limits above."""
    if text.isascii():
        return text
    kept: list[str] = []
    marks: list[str] = []
    for character in text:
        if _is_mark(character):
            if not _has_room(marks, character):
                continue
            marks.append(character)
        elif not is_invisible(character):
            marks = []
        kept.append(character)
    return "".join(kept)


def _is_mark(character: str) -> bool:
    return unicodedata.category(character) in ("Mn", "Me")


def _has_room(marks: list[str], mark: str) -> bool:
    # The combining class says where a mark goes. Class 0 holds the vowel signs, which go anywhere.
    place = unicodedata.combining(mark)
    in_that_place = sum(unicodedata.combining(other) == place for other in marks) if place else 0
    return mark not in marks and len(marks) < MAX_MARKS and in_that_place < MAX_MARKS_IN_ONE_PLACE
