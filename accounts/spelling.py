"""Which names are valid, which count as the same name, and which only look alike.

Released migrations import this module, so it cannot move.
"""

import json
import unicodedata
from functools import cache
from importlib.resources import files

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from accounts.characters import is_invisible

MAX_LENGTH = 30
_MAX_MARKS = 4


def name_key(name: str) -> str:
    """Normalise a name, so that letter case, character width and the encoding of accents do not matter."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).strip().casefold())


def clean_typed(text: str) -> str:
    """Undo what keyboards and pasting add: full-width forms, invisible characters and outer blanks."""
    return unicodedata.normalize("NFKC", "".join(c for c in text if not is_invisible(c))).strip()


def typed_name_key(text: str) -> str:
    """Return the key of the name that somebody means by this text, which may begin with an @."""
    return name_key(clean_typed(text).removeprefix("@"))


def name_look(name: str) -> str:
    """Return a name's skeleton (Unicode UTS 39), which is equal for names that look alike."""
    look = unicodedata.normalize("NFKD", name)
    # Map twice: first as written, where a capital I looks like an l, and then in lower case.
    for _round in range(2):
        look = unicodedata.normalize("NFD", look.translate(_prototypes())).casefold()
    return look


def check_spelling(name: str) -> None:
    if len(name) > MAX_LENGTH:
        raise ValidationError(_("A name has at most %(limit)d characters."), params={"limit": MAX_LENGTH})
    kinds = "".join(_kind(character) for character in name)
    if "?" in kinds or "M" * (_MAX_MARKS + 1) in kinds or any(map(is_invisible, name)):
        raise ValidationError(_("A name is made of letters, digits and the signs _ - . with no blanks."))
    if not kinds.startswith("L"):
        raise ValidationError(_("A name begins with a letter or a digit."))


def _kind(character: str) -> str:
    category = unicodedata.category(character)
    if category.startswith("L") or category == "Nd" or character == "〇":
        return "L"
    if category in ("Mn", "Mc"):
        return "M"
    return "-" if character in "_-." else "?"


@cache
def _prototypes() -> dict[int, str]:
    """Map each confusable character to the prototype that stands for all of its look-alikes.

    The data links each prototype to all of its look-alikes, and each of those back to the prototype only.
    """
    data = json.loads(files("confusable_homoglyphs").joinpath("confusables.json").read_bytes())
    alike = {
        text.strip("\u200e"): [other["c"].strip("\u200e") for other in others]
        for text, others in data.items()
    }
    prototypes = {}
    for text, others in alike.items():
        if len(text) == len(others) == 1:
            other = others[0]
            if len(alike.get(other, ())) > 1 or len(other) > 1 or other < text:
                prototypes[ord(text)] = other
    return prototypes
