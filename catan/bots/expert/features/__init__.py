"""What the network is told about each seat. `rows` puts the parts together.

Features are scaled to lie near 0 to 1. Each part is packed into bytes and cached, because a search changes
few parts at a time. A change to any feature needs a new training.
"""

from array import array

CACHE_SIZE = 2048


def packed(*features: float) -> bytes:
    return array("f", features).tobytes()
