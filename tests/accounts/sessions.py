from tests.harness.prepared import PASSWORD


def sign_up(client, name, *, extra=None, **fields):
    form = {"username": name, "password1": PASSWORD, "password2": PASSWORD, **fields}
    return client.post("/accounts/signup/", form, **(extra or {}))


def log_in(client, name, password=PASSWORD, **extra):
    return client.post("/accounts/login/", {"login": name, "password": password}, **extra)


def who(client):
    return client.get("/api/v1/me/").json().get("name")


def enter_as_guest(client):
    return client.post("/api/v1/guest/", content_type="application/json").json()["name"]
