"""The practice rating: Elo against the house bots, whose own ratings are fixed."""

from collections import Counter

from games.models import Match, Seat, Start, Status
from games.rules import Json
from ladder.ratings import elo
from training.models import PracticeGame, PracticeRating

BOT_RATINGS = {"easy": 900, "normal": 1250, "hard": 1600, "expert": 1700}


def lone_seat(match: Match) -> Seat | None:
    """The only person's seat, if house bots have all the others."""
    taken = [seat for seat in match.seat_list if seat.user]
    is_person = len(taken) == 1 and taken[0].user and not taken[0].user.is_bot
    return taken[0] if is_person else None


def note_hint(match: Match, user_id: int) -> None:
    if lone_seat(match) and match.start == Start.DEALT:
        PracticeGame.objects.get_or_create(match_id=match.id, defaults={"user_id": user_id, "hinted": True})


def count_result(match: Match) -> None:
    seat = lone_seat(match)
    if not (seat and seat.user and seat.user.is_active and match.start == Start.DEALT):
        return
    if match.status != Status.OVER:
        PracticeGame.objects.filter(match_id=match.id).delete()
        return
    game, is_new = PracticeGame.objects.get_or_create(match_id=match.id, defaults={"user": seat.user})
    if is_new:
        rating = _locked_rating(match, game)
        finishers = [
            elo.Finisher(
                rating.value if one is seat else BOT_RATINGS[one.level], rating.games, one.place or 0
            )
            for one in match.seat_list
        ]
        game.rating_change = elo.changes(finishers)[seat.number]
        game.rating_after = rating.value + game.rating_change
        game.save()
        _add(match, game, rating, +1)


def count_again(match: Match, sign: int) -> None:
    """Take an annulled result out of the rating with -1, or put it back with +1."""
    if lone_seat(match) and (game := PracticeGame.objects.filter(match_id=match.id, hinted=False).first()):
        _add(match, game, _locked_rating(match, game), sign)


def beaten_in(match: Match) -> list[str]:
    """The house bots that finished behind a winner."""
    seat = lone_seat(match)
    has_won = seat and seat.place == 1
    return [bot.character for bot in match.seat_list if has_won and bot.character and bot.place != 1]


def rating_of(user_id: int | None, game_name: str) -> PracticeRating:
    stored = PracticeRating.objects.filter(user=user_id, game=game_name).first() if user_id else None
    return stored or PracticeRating(game=game_name)


def rating_summary(rating: PracticeRating) -> Json:
    return {
        "game": rating.game,
        "rating": rating.value,
        "provisional": rating.games < elo.PROVISIONAL_GAMES,
        "games": rating.games,
        "beaten": rating.beaten,
    }


def _locked_rating(match: Match, game: PracticeGame) -> PracticeRating:
    return PracticeRating.objects.select_for_update().get_or_create(user_id=game.user_id, game=match.game)[0]


def _add(match: Match, game: PracticeGame, rating: PracticeRating, sign: int) -> None:
    wins = Counter[str](rating.beaten)
    wins.update(dict.fromkeys(beaten_in(match), sign))
    rating.value += sign * (game.rating_change or 0)
    rating.games += sign
    rating.beaten = dict(+wins)
    rating.save()
