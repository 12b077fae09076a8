from accounts.models import User

TABLE = {"game": "ravens", "seats": ["me", "bot:easy"]}


def test_a_visitor_becomes_one_guest_however_many_tables_they_open(api):
    visitor = api()
    assert visitor.post("/api/v1/guest/matches/", {"game": "chess"}).status_code == 400
    hosts = [visitor.post("/api/v1/guest/matches/", TABLE).json()["host"] for _ in range(2)]
    assert hosts == [User.objects.get(is_guest=True).username] * 2


def test_a_new_guest_is_shown_their_seat_and_stays_logged_in(api):
    visitor = api()
    match = visitor.post("/api/v1/guest/matches/", TABLE).json()
    assert match["seats"][match["seat"]]["name"] == visitor.get("/api/v1/me/").json()["name"]


def test_whoever_logged_in_meanwhile_stays_who_they_are(api, make_user):
    assert api(make_user("astrid")).post("/api/v1/guest/matches/", TABLE).json()["host"] == "astrid"
    assert not User.objects.filter(is_guest=True).exists()
