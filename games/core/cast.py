"""The named characters as which house bots take their seats. Characters of one level play alike."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from games.rules import Term


@dataclass(frozen=True)
class Character:
    name: str
    """Stored in seats and records, so it never changes."""
    level: str
    about: Term
    greeting: Term
    on_winning: Term
    on_losing: Term

    @property
    def title(self) -> str:
        """The name that players see, in every language."""
        return self.name.capitalize()

    @property
    def portrait(self) -> str:
        """The path of a static file."""
        return f"frontend/art/cast/{self.name}.svg"


CAST = (
    Character(
        "tofa",
        "easy",
        about=Term("A young goatherd who learnt the rules yesterday."),
        greeting=Term("I am new at this too. Let's play!"),
        on_winning=Term("I won? Wait until the goats hear this!"),
        on_losing=Term("That was fun. Will you show me again?"),
    ),
    Character(
        "ketil",
        "easy",
        about=Term("The hall's cook, with one eye on the pot."),
        greeting=Term("Sit down. The stew needs another hour."),
        on_winning=Term("Done to a turn! Have some stew anyway."),
        on_losing=Term("Well played. Do you smell burning?"),
    ),
    Character(
        "ratatosk",
        "easy",
        about=Term("The squirrel of the world tree, too busy to plan."),
        greeting=Term("A game? Quick, before I forget!"),
        on_winning=Term("I shall tell the whole tree!"),
        on_losing=Term("I had a plan. Where did I bury it?"),
    ),
    Character(
        "orm",
        "easy",
        about=Term("An old fisherman who takes what the tide brings."),
        greeting=Term("Let's see what bites today."),
        on_winning=Term("Even an old net catches something."),
        on_losing=Term("You are the one that got away."),
    ),
    Character(
        "mosi",
        "easy",
        about=Term("A gentle troll who likes the pretty pieces."),
        greeting=Term("Mosi promises not to eat the pieces."),
        on_winning=Term("Mosi won! What happens now?"),
        on_losing=Term("Small friend is very clever."),
    ),
    Character(
        "hervor",
        "normal",
        about=Term("A shield-maiden who never turns down a challenge."),
        greeting=Term("Shields up. Show me what you can do."),
        on_winning=Term("A good fight. Get up and try again."),
        on_losing=Term("You found the gap in my guard."),
    ),
    Character(
        "leif",
        "normal",
        about=Term("A seafarer who has played in every harbour."),
        greeting=Term("A fair wind to all at this table."),
        on_winning=Term("Land ahead, and I saw it first!"),
        on_losing=Term("You steered the better course."),
    ),
    Character(
        "gudrun",
        "normal",
        about=Term("A merchant who counts everything twice."),
        greeting=Term("Welcome. The first game is free."),
        on_winning=Term("A pleasure doing business with you."),
        on_losing=Term("I counted twice. You really did win."),
    ),
    Character(
        "bersi",
        "normal",
        about=Term("A hunter in a bearskin, friendlier than he looks."),
        greeting=Term("Don't mind the bear. He only watches."),
        on_winning=Term("Ha! The bear and I thank you."),
        on_losing=Term("Grr. I mean, well played."),
    ),
    Character(
        "brokk",
        "normal",
        about=Term("A dwarf smith who loves a wager."),
        greeting=Term("The iron is hot. Let's begin."),
        on_winning=Term("Solid work, if I say so myself."),
        on_losing=Term("Hm. That was finely crafted."),
    ),
    Character(
        "freya",
        "hard",
        about=Term("A goddess who is used to having first choice."),
        greeting=Term("Come, sit. I like a bold guest."),
        on_winning=Term("You played bravely. Visit me again."),
        on_losing=Term("Few surprise me. You just did."),
    ),
    Character(
        "bragi",
        "hard",
        about=Term("The poet of the gods, who knows how most sagas end."),
        greeting=Term("Give me something to sing about."),
        on_winning=Term("I shall be kind to you in the song."),
        on_losing=Term("That deserves a verse of its own."),
    ),
    Character(
        "skadi",
        "hard",
        about=Term("The huntress of the mountains, as patient as winter."),
        greeting=Term("Go ahead. I will follow your tracks."),
        on_winning=Term("Winter always catches up."),
        on_losing=Term("I lost your trail. Well done."),
    ),
    Character(
        "fenrir",
        "hard",
        about=Term("The great wolf, hungry for your mistakes."),
        greeting=Term("Come closer. I have already eaten."),
        on_winning=Term("Delicious. Is there more?"),
        on_losing=Term("Bound again! It will not hold for ever."),
    ),
    Character(
        "heimdall",
        "hard",
        about=Term("The watchman of the rainbow bridge, who never sleeps."),
        greeting=Term("To cross this bridge, you must beat me."),
        on_winning=Term("The bridge stays closed today."),
        on_losing=Term("You may pass. I shall sound the horn for you."),
    ),
    Character(
        "odin",
        "expert",
        about=Term("The father of the gods, who gave an eye for wisdom."),
        greeting=Term("My ravens have told me about you."),
        on_winning=Term("One eye was enough today."),
        on_losing=Term("My ravens will carry your name far."),
    ),
    Character(
        "frigg",
        "expert",
        about=Term("The queen of the gods, who thinks ahead and says little."),
        greeting=Term("Welcome. I have thought of everything."),
        on_winning=Term("You made me think. That is rare."),
        on_losing=Term("I overlooked one small thing. Again."),
    ),
    Character(
        "mimir",
        "expert",
        about=Term("The keeper of the well of wisdom, who forgets nothing."),
        greeting=Term("Take your time. I have plenty."),
        on_winning=Term("The well is deep. Come and drink again."),
        on_losing=Term("At my age, I have learnt something new."),
    ),
    Character(
        "urd",
        "expert",
        about=Term("The eldest of the Norns, who spins the threads of fate."),
        greeting=Term("Let us see where your thread leads."),
        on_winning=Term("The pattern came out as I wove it."),
        on_losing=Term("You have spun a thread of your own."),
    ),
    Character(
        "hel",
        "expert",
        about=Term("The ruler of the underworld, who is never in a hurry."),
        greeting=Term("Everybody comes to my table in the end."),
        on_winning=Term("Do stay. All my guests do."),
        on_losing=Term("You may go. I seldom say that."),
    ),
)
"""From the weakest level up. Add to the end of a level, because older records are named by this order."""

CHARACTERS = {character.name: character for character in CAST}


def cast_of(levels: Collection[str]) -> list[Character]:
    return [character for character in CAST if character.level in levels]


def free_character(level: str, seated: Collection[str], people: Collection[str]) -> str:
    """The first of that level who is not seated yet, or "". A person's namesake is the last resort."""
    free = [each.name for each in CAST if each.level == level and each.name not in seated]
    names = {name.lower() for name in people}
    return min(free, key=names.__contains__, default="")


def characters_for(players: Sequence[str]) -> list[str | None]:
    """The characters of a match from before they were stored, by its seats' names, such as `bot:easy`."""
    chosen: list[str] = []
    for name in players:
        is_bot = name.startswith("bot:")
        chosen.append(free_character(name.removeprefix("bot:"), chosen, players) if is_bot else "")
    return [name or None for name in chosen]
