"""A range as people write it, such as "3–4" or "2". Pure Python."""


def range_text(counts: range) -> str:
    return "–".join(str(end) for end in sorted({counts[0], counts[-1]}))
