"""Free settlements and their roads: the set-up, and a refuge after losing every building."""

from catan.bots.decision import Decision, MoveScores
from catan.bots.evaluation.routes import corners_by_distance, free_sides
from catan.bots.evaluation.yields import added
from catan.engine.actions.building import open_corners
from catan.engine.actions.setup import placing_order
from catan.engine.board.board import DESERT
from catan.engine.board.geometry import CORNER_HEXES, CORNER_NEIGHBOURS, SIDE_CORNERS, indices_in
from catan.engine.moves import Move

CANDIDATES = 10
SITES_COUNTED = 3


class Opening:
    def __init__(self, decision: Decision) -> None:
        self._decision, self._economy, self._state = decision, decision.economy, decision.seen.state
        state, yields = self._state, decision.economy.yields
        self._free = open_corners(state)
        self._values = {corner: self._economy.settlement(corner) for corner in indices_in(self._free)}
        self._most_productive = sorted(self._values, key=lambda corner: -sum(yields.by_corner[corner]))
        placed = sum(state.roads).bit_count()
        later = placing_order(state)[placed + 1 :] if state.phase == "setup" else []
        self._later = later if decision.skill.foresees_setup else []

    def score_moves(self) -> MoveScores:
        legal = self._decision.seen.legal
        if legal[0].kind == "road":
            free = self._free_after_rivals(self._free)
            ends = {move: SIDE_CORNERS[move.place] & ~self._state.built_corners for move in legal}
            return {move: self._room_to_expand(end, free, 0) for move, end in ends.items()}
        if not self._decision.skill.foresees_setup:
            return {move: self._values[move.place] for move in legal}
        return {move: self._value_with_later_picks(move.place) for move in legal}

    def sites_near(self, move: Move) -> list[int]:
        """The corners to expand to that count for a settlement or a road, the best first."""
        if move.kind == "road":
            end = SIDE_CORNERS[move.place] & ~self._state.built_corners
            sites = self._best_sites(end, self._free_after_rivals(self._free), 0)
        else:
            free = self._free_after_rivals(_without(self._free, move.place))
            sites = self._best_sites(1 << move.place, free, 1)
        return [corner for _, corner in sites]

    def best_partner(self, corner: int) -> int | None:
        """The second corner that the seat can expect to add to this one, if it has one to place."""
        if self._state.turn not in self._later:
            return None
        return max(self._partners(corner), key=lambda other: self._pair_value(corner, other), default=None)

    def room(self, corner: int) -> float:
        return self._room_to_expand(1 << corner, self._free_after_rivals(_without(self._free, corner)), 1)

    def _free_after_rivals(self, free: int) -> int:
        return self._after_picks(free, sum(seat != self._state.turn for seat in self._later))

    def _partners(self, corner: int) -> list[int]:
        free = self._after_picks(_without(self._free, corner), self._later.index(self._state.turn))
        return [other for other in self._most_productive if free >> other & 1][:CANDIDATES]

    def _after_picks(self, free: int, picks: int) -> int:
        """The corners left free after rivals have taken this many of the most productive ones."""
        for corner in self._most_productive:
            if not picks:
                break
            if free >> corner & 1:
                free, picks = _without(free, corner), picks - 1
        return free

    def _value_with_later_picks(self, corner: int) -> float:
        room = self.room(corner)
        if self._state.turn not in self._later:
            return self._values[corner] + room + self._starting_cards_value(corner)
        partners = self._partners(corner)
        # The rivals may not pick as foreseen, so the second best partner counts too.
        pairs = sorted([self._pair_value(corner, other) for other in partners])[-2:] or [self._values[corner]]
        return sum(pairs) / len(pairs) + room - self._economy.flood_loss(corner)

    def _pair_value(self, first: int, second: int) -> float:
        economy = self._economy
        income = added(economy.yields.by_corner[first], economy.yields.by_corner[second])
        return economy.gain(income, economy.rates_with(1 << first | 1 << second))

    def _starting_cards_value(self, corner: int) -> float:
        terrains = [self._state.board.terrains[hex_] for hex_ in indices_in(CORNER_HEXES[corner])]
        return self._decision.weights.first_cards * sum(terrain < DESERT for terrain in terrains)

    def _room_to_expand(self, start: int, free: int, roads_behind: int) -> float:
        total = 0.0
        for rank, (value, _) in enumerate(self._best_sites(start, free, roads_behind), 1):
            total += value / rank
        return self._decision.weights.room * total

    def _best_sites(self, start: int, free: int, roads_behind: int) -> list[tuple[float, int]]:
        """The best few corners that roads from `start` could reach, the far ones counting less."""
        weights, state = self._decision.weights, self._state
        by_distance = corners_by_distance(start, free_sides(state), state.built_corners, 3 + roads_behind)
        sites = [
            (self._values[corner] * weights.room_decay ** (distance - roads_behind - 1), corner)
            for distance, corners in enumerate(by_distance)
            for corner in indices_in(corners & free)
        ]
        best: list[tuple[float, int]] = []
        for value, corner in sorted(sites, reverse=True):
            if free >> corner & 1 and len(best) < SITES_COUNTED:
                best.append((value, corner))
                free = _without(free, corner)
        return best


def _without(free: int, corner: int) -> int:
    return free & ~(1 << corner | CORNER_NEIGHBOURS[corner])
