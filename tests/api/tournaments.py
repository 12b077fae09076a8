"""The calls of `test_replies.py` that go through a tournament."""

from tournaments import tasks
from tournaments.models import Tournament


def call_a_tournament(caller):
    organiser, names = caller("olga"), ("pia", "quinn", "rune")
    settings = {"name": "Cup", "game": "catan", "clock": {"move": 600}, "rounds": 2, "final": True}
    route = f"tournaments/{organiser('post', 'tournaments/', settings, status=201)['id']}/"
    organiser("patch", route, {"description": "Bring snacks."})
    for name in (*names, "olga"):
        caller(name)("post", f"{route}join/")
    organiser("post", f"{route}withdraw/")
    organiser("post", f"{route}start/")
    Tournament.objects.update(next_round_at=0)
    tasks.advance(route.split("/")[1])
    organiser("post", f"{route}pause/")
    (match_id,) = caller()("get", route)["rounds"][0]["matches"]
    for name in names[1:]:
        caller(name)("post", f"matches/{match_id}/resign/")
    organiser("post", f"{route}correct/", {"round": 1, "table": 1, "places": [1, 1, 1], "reason": "A draw."})
    tasks.advance(route.split("/")[1])
    organiser("post", f"{route}resume/")
    organiser("post", f"{route}shorten-break/")
    organiser("post", f"{route}announce/", {"text": "Pizza."})
    organiser("post", f"{route}take-down/")
    organiser("post", f"{route}attendance/", {"name": "pia", "present": False})
    organiser("post", f"{route}remove/", {"name": "pia"})
    organiser("post", f"{route}readmit/", {"name": "pia"})
    organiser("post", f"{route}chat/", {"text": "Hello."}, status=201)
    assert organiser("get", f"{route}chat/")["messages"]
    assert organiser("get", "tournaments/")["results"]
    assert organiser("post", f"{route}cancel/", {"reason": "Snow."})["log"]
    assert any(notice["url"] for notice in caller("pia")("get", "inbox/")["results"])
