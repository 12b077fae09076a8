"""Roll as often as you dare and hold to bank the sum. A one loses it. Each seat also has a secret bonus."""

from games.catalogue import Game, Ladder, Preset
from games.rules import BadOptions, BadPosition, Event, IllegalMove, Rules, Term, UnreadableMove, places_by


class PigRules(Rules):
    version, seat_counts, move_limit = 1, range(2, 4), 2000

    def check_options(self, options):
        target = options.get("target", 20)
        if set(options) - {"target"} or type(target) is not int or not 10 <= target <= 100:
            raise BadOptions("The only option is a target from 10 to 100.")
        return {"target": target}

    def start(self, seats, options, chance, first=None):
        bonuses = [chance.die() for _ in range(seats)]
        return {**options, "banked": [0] * seats, "bonuses": bonuses, "turn": first or 0, "pot": 0}

    def copy(self, state):
        return {**state, "banked": list(state["banked"])}

    def to_act(self, state):
        return [] if max(state["banked"]) >= state["target"] else [state["turn"]]

    def legal(self, state, seat):
        return ["roll", "hold"] if seat in self.to_act(state) else []

    def apply(self, state, seat, move, chance, events=None):
        if move not in self.legal(state, seat):
            raise IllegalMove("It is not your turn.")
        die = chance.die() if move == "roll" else None
        if die is None:
            state["banked"][seat] += state["pot"]
        if die in (None, 1):
            state["pot"], state["turn"] = 0, (seat + 1) % len(state["banked"])
        else:
            state["pot"] += self.worth(die)
        if events is not None:
            events.append(Event(move, {"seat": seat, "die": die}))

    def worth(self, die):
        return die

    def default_move(self, state, seat):
        return "hold"

    def points(self, state):
        return [banked + bonus for banked, bonus in zip(state["banked"], state["bonuses"], strict=True)]

    def places(self, state):
        return None if self.to_act(state) else self.standing(state)

    def standing(self, state):
        return places_by(self.points(state))

    def public_view(self, state):
        return {key: state[key] for key in ("target", "banked", "turn", "pot")}

    def private_view(self, state, seat):
        return {"bonus": state["bonuses"][seat]}

    def read_position(self, position):
        if not isinstance(position, dict) or set(position) != {"target", "banked", "bonuses", "turn", "pot"}:
            raise BadPosition("This is not a position of Pig.")
        return self.copy(position)

    def write_position(self, state):
        return self.copy(state)

    def read_move(self, text):
        if text.strip().lower() not in ("roll", "hold"):
            raise UnreadableMove("A move is roll or hold.")
        return text.strip().lower()

    def write_move(self, move):
        return move


def hold_at_eight(observation, random):
    return "hold" if observation.view["pot"] >= 8 else "roll"


GAME = Game(
    "pig",
    Term("Pig"),
    Term("Push your luck."),
    PigRules(),
    dict.fromkeys(("easy", "normal", "hard", "baseline"), hold_at_eight),
    [Preset("standard", Term("Standard"), Term("To twenty."), {"target": 20})],
    [Ladder("pig", Term("Pig"), {"target": 20})],
)
