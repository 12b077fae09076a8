"""Each socket is an open file, and the usual limit is 1,024, or 256 on macOS."""

import resource
from contextlib import suppress

# macOS reports an infinite hard limit, and may refuse anything above a ceiling that it does not report.
FALLBACKS = (2**20, 65_536, 24_576, 10_240, 4096)


def raise_file_limit() -> None:
    """As far as the system allows. The limit is never lowered."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY:
        return
    for wanted in FALLBACKS if hard == resource.RLIM_INFINITY else (hard, *FALLBACKS):
        if wanted <= soft:
            return
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
            return
