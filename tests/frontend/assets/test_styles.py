import pytest

from frontend.assets.scripts import LinkError
from frontend.assets.styles import MAX_INLINE_BYTES, flatten


def test_imports_and_small_pictures_are_put_into_the_sheet():
    sources = {
        "app/board.css": b'/* All parts. */\n@import url("css/part.css");\np { fill: url(#own) }',
        "app/css/part.css": b'a { mask: url("../small.svg"), url("../art/large.svg"), url("data:,x") }',
        "app/small.svg": b'<svg fill="#fff"/>\n',
        "app/art/large.svg": b" " * (MAX_INLINE_BYTES + 1),
    }
    assert flatten("app/board.css", sources).splitlines() == [
        'a { mask: url("data:image/svg+xml,<svg fill=%22%23fff%22/>%0A"), '
        'url("art/large.svg"), url("data:,x") }',
        "p { fill: url(#own) }",
    ]


@pytest.mark.parametrize(
    "text", ['@import url("b.css") print;', '@import "b.css";', "a { mask: url(b.svg) }", 'url("gone.svg")']
)
def test_a_reference_that_could_go_wrong_is_refused_by_name(text):
    with pytest.raises(LinkError, match=r"app/a\.css"):
        flatten("app/a.css", {"app/a.css": text.encode(), "app/b.css": b"", "app/b.svg": b""})
