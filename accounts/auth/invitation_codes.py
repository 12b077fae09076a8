"""The secret code of an invitation: 80 random bits in Crockford's base 32, which forgives slips in typing."""

import re
import secrets
import unicodedata

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
CODE_LENGTH = 16
PARAMETER = "invitation"
_LOOK_ALIKES = str.maketrans("OIL", "011")


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(CODE_LENGTH))


def grouped(code: str) -> str:
    return "-".join(code[start : start + 4] for start in range(0, len(code), 4))


def read_code(typed: str) -> str:
    """Return the code in what somebody typed or pasted, which may be the whole link."""
    text = unicodedata.normalize("NFKC", typed).upper()
    if in_link := re.search(f"{PARAMETER.upper()}=([^&#]*)", text):
        text = in_link[1]
    return re.sub("[^0-9A-Z]", "", text).translate(_LOOK_ALIKES)
