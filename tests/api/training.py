"""Calls every route of lessons, puzzles and practice, for `test_replies.py`."""

from tests.harness.prepared import make_user
from tests.training.matches import against, play


def call_the_training(caller):
    visitor, learner = caller(), caller("learner")
    for who in (visitor, learner):
        call_a_lesson(who)
        call_puzzles(who)
    user = make_user("learner")
    route = f"matches/{play(against(user, 'easy'), user).id}/"
    learner("get", route + "next-step/")
    move = visitor("get", route + "retry/11/")["start"]["legal"][0]
    visitor("post", route + "retry/11/", {"move": move})
    learner("post", route + "play-on/", {"after": 10}, status=201)
    learner("post", "records/play-on/?after=10", visitor("get", route + "record/"), status=201)
    assert visitor("get", "opponents/")["opponents"]
    assert all(visitor("get", "players/learner/training/").values())
    visitor("get", "players/nobody/training/", status=404)


def call_a_lesson(who):
    route = "lessons/{game}/{name}/".format(**who("get", "lessons/")["next"])
    moves = [step["move"] for step in who("get", route)["steps"]]
    who("post", route + "moves/", {"moves": moves[:1]})
    assert who("post", route + "moves/", {"moves": moves})["next"]


def call_puzzles(who):
    for puzzle_set in who("get", "puzzles/")["sets"]:
        route = "puzzles/{game}/{id}/".format(**who("get", f"puzzles/next/?ladder={puzzle_set['ladder']}"))
        who("get", route)
        who("post", route + "moves/", {"moves": [who("post", route + "hint/", {})["move"]]})
        who("post", route + "solution/")
