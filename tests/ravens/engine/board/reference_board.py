"""A slow, independent model of the board's rules: cards lie in heaps on a grid, and the top one shows."""


class Card:
    def __init__(self, land, side=None):
        self.halves, self.loop_side, self.slid = land.split("/"), side, False


class ReferenceBoard:
    """`columns[c][y]` is a heap of (card, half). `y` is 1 in the north lane, 0 in the south, 2 outside."""

    def __init__(self, row):
        self.columns = [{1: [(card, 0)], 0: [(card, 1)]} for card in map(Card, row)]

    def path(self):
        spaces = {}
        for letter, lane, outwards in (("N", 1, 1), ("S", 0, -1)):
            found = []
            for index, column in enumerate(self.columns):
                levels = [0]
                while any(card.loop_side for card, _ in column.get(lane + outwards * len(levels), [])):
                    levels.append(len(levels))
                if len(levels) > 1 and self._loop_at(index - 1, lane + outwards) is self._loop_at(
                    index, lane + outwards
                ):
                    levels.reverse()
                for level in levels:
                    if heap := column.get(lane + outwards * level):
                        card, half = heap[-1]
                        found.append(
                            (f"{letter}{index + 1}" + (f"+{level}" if level else ""), card.halves[half])
                        )
            spaces |= dict(found[::outwards])
        return list(spaces.items())

    def locked(self, ravens):
        under = {card for column in self.columns for heap in column.values() for card, _ in heap[:-1]}
        return under | {self._heap(name)[-1][0] for name in ravens if name != "start"}

    def row_card(self, number):
        cards = [card for heap in self.columns[number - 1].values() for card, _ in heap if not card.loop_side]
        return cards[0] if cards else None

    def loop_card(self, name):
        return next(card for card, _ in self._heap(name) if card.loop_side)

    def play(self, text):
        match text.split():
            case ["rotate", name]:
                (self.row_card(int(name)) if name.isdigit() else self.loop_card(name)).halves.reverse()
            case ["swap", first, second]:
                first, second = self.row_card(int(first)), self.row_card(int(second))
                first.halves, second.halves = second.halves, first.halves
            case ["remove", number]:
                self._lift(int(number))
                if not any(self.columns[int(number) - 1].values()):
                    del self.columns[int(number) - 1]
            case ["slide", number, side]:
                card, top = self._lift(int(number)), 2 if side == "north" else 0
                for half in (0, 1):
                    self.columns[int(number) - 1].setdefault(top - half, []).append((card, half))
            case ["lay", side, number, land]:
                card, index = Card(land, side), int(number) - 1
                y, outwards = (2, 1) if side == "north" else (-1, -1)
                while self._loop_at(index, y):
                    y += outwards
                for half in (0, 1):
                    self.columns[index + half].setdefault(y, []).append((card, half))

    def _lift(self, number):
        card = self.row_card(number)
        for heap in self.columns[number - 1].values():
            heap[:] = [layer for layer in heap if layer[0] is not card]
        return card

    def _loop_at(self, index, y):
        heap = self.columns[index].get(y, []) if index >= 0 else []
        return next((card for card, _ in heap if card.loop_side), None)

    def _heap(self, name):
        number, _, level = name[1:].partition("+")
        return self.columns[int(number) - 1][1 + int(level or 0) if name[0] == "N" else -int(level or 0)]
