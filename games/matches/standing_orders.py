"""Setting a player's standing orders: moves that the site makes for them. `Draft` carries them out."""

from collections.abc import Iterable

from accounts.limits import Limit
from games.catalogue import GAMES
from games.core.table_options import orders_for
from games.matches import deadlines
from games.matches.draft import Draft
from games.matches.store import NothingToDo
from games.models import Match, Seat
from games.refusals import Malformed

CHANGES = Limit("orders", 60, 60)


def set_orders(*, match_id: str, user_id: int, orders: Iterable[str]) -> Match:
    """Replace the user's orders. One that applies at this moment is followed too."""
    wanted = sorted({"".join(order.lower().split()) for order in orders})
    CHANGES.spend(user_id)

    def edit(draft: Draft) -> None:
        seat = deadlines.running_seat(draft, user_id)
        known = _orders_for(draft.match, seat)
        if unknown := [order for order in wanted if order not in known]:
            raise Malformed(
                "“%(order)s” is not a standing order here. Yours can be: %(known)s.",
                order=unknown[0][:40],
                known=", ".join(known) or "–",
            )
        if seat.orders == wanted:
            raise NothingToDo
        seat.orders = wanted
        draft.update_clocks(None)
        draft.follow_orders()

    return deadlines.change(match_id, edit)


def _orders_for(match: Match, seat: Seat) -> list[str]:
    others = [other.number for other in match.seat_list if other is not seat]
    names: list[str] = []
    for order in orders_for(GAMES[match.game], match.options):
        names += [f"{order.name}:{other}" for other in others] if order.per_seat else [order.name]
    return names
