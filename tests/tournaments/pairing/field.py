"""Plays a tournament's rounds with random results. The pairing benchmark uses it too."""

from itertools import combinations
from random import Random

from tournaments.pairing import Player, pair


class Field:
    def __init__(self, count, seats, seed):
        self.seats, self.rng, self.players, self.next_id = seats, Random(seed), {}, 1000
        for _ in range(count):
            self.enter()

    def enter(self):
        self.next_id += self.rng.randint(1, 9)
        self.players[self.next_id] = Player(self.next_id, 0, (), (), 0)

    def withdraw(self):
        del self.players[self.rng.choice(list(self.players))]

    def ranked(self):
        return sorted(self.players.values(), key=lambda player: -player.score)

    def pair(self, **options):
        return pair(self.ranked(), self.seats, self.rng.randrange(2**31), **options)

    def repeats(self, tables):
        return sum(self.players[a].opponents.count(b) for table in tables for a, b in combinations(table, 2))

    def play(self, pairing):
        for table in pairing.tables:
            winner = self.rng.choice(table)
            for seat, id in enumerate(table):
                old = self.players[id]
                self.players[id] = old._replace(
                    score=old.score + (id == winner),
                    opponents=(*old.opponents, *(other for other in table if other != id)),
                    seats=(*old.seats, (seat, len(table))),
                )
        for id in pairing.byes:
            old = self.players[id]
            self.players[id] = old._replace(score=old.score + 1, byes=old.byes + 1)

    def play_rounds(self, rounds):
        """Returns how many times two players met again."""
        repeats = 0
        for later_rounds in reversed(range(rounds)):
            pairing = self.pair(later_rounds=later_rounds)
            pairs = (pair for table in pairing.tables for pair in combinations(table, 2))
            repeats += sum(b in self.players[a].opponents for a, b in pairs)
            self.play(pairing)
        return repeats
