"""A tournament that a test drives through the API, doing the Celery worker's part itself."""

from accounts.names import find_user
from games.matches import actions, deadlines, site_time, store
from inbox.listing import describe, notices_of
from tests.harness.prepared import make_user
from tournaments import tasks

SETTINGS = {"name": "Winter cup", "game": "ravens", "clock": "daily", "rounds": 3}


class Event:
    def __init__(self, api, wall, players, organiser="olga", **settings):
        self.api, self.wall, self.organiser = api, wall, organiser
        created = api(make_user(organiser)).post("/api/v1/tournaments/", SETTINGS | settings)
        assert created.status_code == 201, created.text
        self.id = created.json()["id"]
        self.url = f"/api/v1/tournaments/{self.id}/"
        self.names = [f"player{number}" for number in range(players)]
        for name in self.names:
            self.do("join", name)

    def post(self, action, who=None, **body):
        client = self.api(make_user(who or self.organiser))
        return client.post(f"{self.url}{action}/", body) if action else client.patch(self.url, body)

    def do(self, action, who=None, **body):
        response = self.post(action, who, **body)
        assert response.status_code in (200, 201), response.text
        return response.json()

    def refusal(self, action, who=None, **body):
        response = self.post(action, who, **body)
        return response.status_code, response.json().get("detail")

    def read(self, who=None):
        return self.api(who and make_user(who)).get(self.url).json()

    def advance(self, seconds=0):
        self.wall.passes(seconds)
        tasks.advance(self.id)
        return self.read()

    def start(self):
        return self.advance(self.do("start")["next_round_in"])

    @property
    def tables(self):
        return self.read()["rounds"][-1]["tables"]

    def line(self, name):
        return next(line for line in self.read()["standings"] if line["name"] == name)

    def finish_round(self):
        """At each table, the first name in the alphabet wins, because the others resign from the last."""
        for table in self.tables:
            staying = sorted(player["name"] for player in table["players"] if not player["left"])
            for name in reversed(staying[1:]) if table["status"] == "running" else ():
                actions.resign(match_id=table["match"], user_id=find_user(name).pk)
        return self.advance()

    def miss(self, match_id):
        """Seat 0 does not come, while the others make their moves."""
        match = store.load(match_id)
        while waiting := [seat for seat in match.rules.to_act(match.state) if seat]:
            move = match.rules.write_move(match.rules.default_move(match.state, waiting[0]))
            request = {"move": move, "version": match.version}
            match = actions.make_move(
                match_id=match_id, user_id=match.seat_list[waiting[0]].user_id, request=request
            )
        return self.let_time_run_out(match_id)

    def let_time_run_out(self, match_id):
        self.wall.passes(store.load(match_id).deadline - site_time.now() + 0.1)
        return deadlines.enforce(match_id=match_id)


def names_at(table):
    return [player["name"] for player in table["players"]]


def inbox_of(name):
    return [
        notice["text"]
        for notice in describe(notices_of(find_user(name).pk))
        if notice["kind"] == "tournament"
    ]
