"""Makes a style sheet complete, so that a browser does not find its parts one round trip at a time."""

import posixpath
import re
from collections.abc import Mapping
from urllib.parse import quote

from frontend.assets.scripts import LinkError

MAX_INLINE_BYTES = 12_000
COMMENT = re.compile(r"^ */\*(?:[^*]|\*(?!/))*\*/ *\n", re.MULTILINE)
REFERENCE = re.compile(r'@import url\("([^"]+)"\);|url\("(?!data:|#|/)([^"]+)"\)|@import.*|url\((?![#"]).*')


def flatten(name: str, sources: Mapping[str, bytes]) -> str:
    """The sheet with each `@import` replaced by its text, and each small SVG picture by a `data:` address."""

    def expand(sheet: str) -> str:
        def replace(found: re.Match[str]) -> str:
            imported, picture = found.groups()
            if not (imported or picture):
                raise LinkError(f'{sheet}: write url("path") or @import url("path"); instead of {found[0]}')
            target = posixpath.normpath(posixpath.join(posixpath.dirname(sheet), imported or picture))
            if target not in sources:
                raise LinkError(f"{sheet}: there is no static file {target}.")
            if imported:
                return expand(target)
            if target.endswith(".svg") and len(sources[target]) <= MAX_INLINE_BYTES:
                return f'url("data:image/svg+xml,{quote(sources[target], safe=" /:=,;<>()")}")'
            return f'url("{posixpath.relpath(target, posixpath.dirname(name))}")'

        return REFERENCE.sub(replace, COMMENT.sub("", sources[sheet].decode()))

    return expand(name)
