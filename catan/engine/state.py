"""The state of a match in progress. Each list has one entry for each seat."""

from catan.engine.board.board import Board
from catan.engine.cards import Cards
from catan.engine.moves import Move
from catan.engine.options import Options
from games.rules import Event

PHASES = ("setup", "refuge", "roll", "discard", "robber", "gold", "build", "roadbuilding", "trade", "over")

Events = list[Event] | None
"""The list to which a move adds its events. A search passes `None`, so that no events are built."""
Dice = tuple[int, int]
Claim = tuple[int, int, int, int]
"""What a hex owes a seat when its chip is rolled, as (hex, seat, terrain, count)."""


class State:
    __slots__ = (
        *("options", "board", "robber", "settlements", "cities", "vaccinated", "roads", "dikes"),
        *("hands", "bank", "cards", "fresh", "deck", "knights", "longest_road", "largest_army"),
        *(
            "turn",
            "paired",
            "round",
            "phase",
            "dice",
            "dice_drawn",
            "rolled",
            "card_played",
            "free_roads",
            "owed",
        ),
        *("offers", "offer", "answers", "built_corners", "built_sides", "road_lengths", "rates", "claims"),
    )

    def __init__(self, seats: int, options: Options, board: Board) -> None:
        self.options = options
        self.board = board
        self.robber: int | None = None

        # Buildings are masks of corners, and roads and dikes are masks of sides. All seats share one mask of
        # vaccinated cities.
        self.settlements = [0] * seats
        self.cities = [0] * seats
        self.vaccinated = 0
        self.roads = [0] * seats
        self.dikes = [0] * seats

        self.hands: list[Cards] = [0] * seats
        self.bank: Cards = options.supplies.bank
        self.cards: list[Cards] = [0] * seats
        self.fresh: list[Cards] = [0] * seats
        """Development cards bought this turn, which can't be played yet. `cards` has the others."""
        self.deck: Cards = options.supplies.deck
        self.knights = [0] * seats
        self.longest_road: int | None = None
        self.largest_army: int | None = None

        self.turn = 0
        self.paired = False
        """Whether `turn` is taking a paired turn, which follows another seat's roll."""
        self.round = 1
        self.phase = "setup"
        self.dice: Dice | None = None
        self.dice_drawn: tuple[Dice, ...] = ()
        """The pairs that have left the deck of dice."""
        self.rolled = False
        self.card_played = False
        self.free_roads = 0
        self.owed = [0] * seats
        """How many cards each seat has yet to discard or, in the gold phase, to choose."""
        self.offers = 0
        self.offer: Move | None = None
        self.answers: tuple[Move | None, ...] = ()

        # These are derived from the fields above and kept for speed. Moves keep them up to date; after any
        # other change, call `recompute_derived`.
        self.built_corners = 0
        self.built_sides = 0
        self.road_lengths = [0] * seats
        self.rates: list[Cards] = [0] * seats
        """How many cards of each resource the bank asks for one."""
        self.claims: dict[int, list[Claim]] = {}
        """A cache by dice number. Copies of a state share it, so reset it with a new dict, never `clear`."""

    def copy(self) -> "State":
        # Each field is copied by name, because a loop over the slots takes five times as long.
        clone = State.__new__(State)
        clone.options = self.options
        clone.board = self.board
        clone.robber = self.robber
        clone.settlements = self.settlements.copy()
        clone.cities = self.cities.copy()
        clone.vaccinated = self.vaccinated
        clone.roads = self.roads.copy()
        clone.dikes = self.dikes.copy()
        clone.hands = self.hands.copy()
        clone.bank = self.bank
        clone.cards = self.cards.copy()
        clone.fresh = self.fresh.copy()
        clone.deck = self.deck
        clone.knights = self.knights.copy()
        clone.longest_road = self.longest_road
        clone.largest_army = self.largest_army
        clone.turn = self.turn
        clone.paired = self.paired
        clone.round = self.round
        clone.phase = self.phase
        clone.dice = self.dice
        clone.dice_drawn = self.dice_drawn
        clone.rolled = self.rolled
        clone.card_played = self.card_played
        clone.free_roads = self.free_roads
        clone.owed = self.owed.copy()
        clone.offers = self.offers
        clone.offer = self.offer
        clone.answers = self.answers
        clone.built_corners = self.built_corners
        clone.built_sides = self.built_sides
        clone.road_lengths = self.road_lengths.copy()
        clone.rates = self.rates.copy()
        clone.claims = self.claims
        return clone

    @property
    def seats(self) -> range:
        return range(len(self.hands))

    def buildings(self, seat: int) -> int:
        return self.settlements[seat] | self.cities[seat]

    def rival_buildings(self, seat: int) -> int:
        return self.built_corners ^ (self.settlements[seat] | self.cities[seat])

    def pay(self, seat: int, cards: Cards) -> None:
        self.hands[seat] -= cards
        self.bank += cards

    def receive(self, seat: int, cards: Cards) -> None:
        self.hands[seat] += cards
        self.bank -= cards

    def resume_turn(self) -> None:
        self.phase = "build" if self.rolled else "roll"
