from catan.engine.board.geometry import SIDE_CORNERS, indices_in


def longest_by_brute_force(roads, blockers):
    """Grows every trail from both ends of every road, one road at a time."""
    ends = {side: set(indices_in(SIDE_CORNERS[side])) for side in indices_in(roads)}
    trails = {(frozenset([side]), head) for side in ends for head in ends[side]}
    length = 0
    while trails:
        length += 1
        trails = {
            (used | {side}, min(ends[side] - {head}))
            for used, head in trails
            if not blockers >> head & 1
            for side in ends
            if head in ends[side] and side not in used
        }
    return length
