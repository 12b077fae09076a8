import re

import pytest
from django.core.management import call_command
from django.test import Client
from django.urls import get_resolver

from config import translations
from games.rules import Refusal
from tests.harness.processes import ROOT


@pytest.mark.django_db
def test_no_migration_is_missing():
    call_command("makemigrations", check=True, dry_run=True)


@pytest.mark.parametrize("app", translations.apps())
def test_no_translation_is_missing(app):
    assert list(translations.faults(app)) == []


def test_a_missing_or_mismatched_translation_is_found(tmp_path, monkeypatch):
    monkeypatch.setattr(translations, "ROOT", tmp_path)
    (tmp_path / "app").mkdir()
    (tmp_path / "app/a.py").write_text('raise IllegalMove("%(name)s may not.", name=name)')
    (tmp_path / "app/b.html").write_text('<p>\n  {% translate "Ravens" %}</p>')
    (tmp_path / "app/c.js").write_text('const text = `${_("Fly")}`;')
    translations.update("app")
    assert len(list(translations.faults("app"))) == 6
    german = tmp_path / "app/locale/de/LC_MESSAGES/django.po"
    german.write_text(re.sub(r'(msgid ".+"\nmsgstr) ""', r'\1 "Nein"', german.read_text()))
    assert [fault for fault in translations.faults("app") if "de django:" in fault] == [
        "app de django: other placeholders: '%(name)s may not.'"
    ]


def test_every_kind_of_refusal_is_collected_for_translation():
    get_resolver().check()
    kinds = {kind.__name__ for kind in Refusal.__subclasses__()} - {"NothingToDo"}
    assert kinds <= set(translations.KEYWORDS)


def test_the_schema_is_valid_and_has_the_public_routes(api, tmp_path):
    call_command("spectacular", validate=True, fail_on_warn=True, file=tmp_path / "schema.yaml")
    paths = api().get("/api/v1/schema/", {"format": "json"}).json()["paths"]
    assert {path.removeprefix("/api/v1/") for path in paths} >= {
        *("matches/", "matches/{id}/", "queue/", "ladders/{ladder}/", "players/{name}/"),
        *(f"matches/{{id}}/{action}/" for action in ("join", "resign", "moves", "record")),
    }


def test_every_route_of_the_schema_lists_the_outage(api):
    paths = api().get("/api/v1/schema/", {"format": "json"}).json()["paths"]
    for verbs in paths.values():
        for operation in verbs.values():
            assert operation["responses"]["503"]["content"] == operation["responses"]["4XX"]["content"]


def test_every_route_that_writes_wants_to_know_who_asks(api, make_user):
    open_to_all = {"/api/v1/records/replay/", "/api/v1/records/verify/", "/api/v1/matches/{id}/review/"}
    open_to_all |= {"/api/v1/lessons/{game}/{name}/moves/", "/api/v1/matches/{id}/retry/{number}/"}
    open_to_all |= {f"/api/v1/puzzles/{{game}}/{{puzzle}}/{end}/" for end in ("moves", "hint", "solution")}
    paths = api().get("/api/v1/schema/", {"format": "json"}).json()["paths"]
    visitor, no_csrf_token = Client(enforce_csrf_checks=True), Client(enforce_csrf_checks=True)
    no_csrf_token.force_login(make_user("astrid"))
    writes = [(path, verb) for path, verbs in paths.items() for verb in verbs if verb != "get"]
    assert len(writes) > 12
    for path, verb in writes:
        for client in [no_csrf_token] if path in open_to_all else [no_csrf_token, visitor]:
            url = re.sub(r"{\w+}", "astrid", path.replace("{kind}", "block").replace("{number}", "1"))
            assert client.generic(verb.upper(), url).status_code == 403, (path, verb)


def test_pages_have_a_strict_content_policy(api):
    for page in ("/", "/accounts/signup/", "/admin/login/", "/nothing/"):
        policy = api().get(page).headers["Content-Security-Policy"]
        assert "default-src 'self'" in policy
        assert "unsafe" not in policy


def test_metrics_are_for_the_operator_alone(api, make_user, settings):
    assert api().get("/metrics", headers={"Authorization": "Bearer "}).status_code == 404
    settings.METRICS_TOKEN = "ledger"
    assert api(make_user("astrid", is_staff=True)).get("/metrics").status_code == 404
    text = api().get("/metrics", headers={"Authorization": "Bearer ledger"}).text
    for name in ("move_seconds", "sockets", "queue_wait_seconds", "overdue_deadlines"):
        assert f"# TYPE longhouse_{name} " in text


def test_links_in_the_docs_lead_somewhere():
    for page in (*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")):
        for target in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text()):
            assert (page.parent / target).exists(), f"{page.name}: {target}"


def test_the_names_in_the_architecture_guide_exist():
    guide = (ROOT / "docs/architecture.md").read_text()
    section = guide[guide.index("## One move") : guide.index("## Background work")]
    names = {name for quoted in re.findall(r"`([\w.]+)`", section) for name in quoted.split(".")}
    files = [*ROOT.glob("games/**/*.py"), *ROOT.glob("frontend/static/frontend/js/match/*.js")]
    words = {word for file in files for word in re.findall(r"\w+", file.read_text())}
    assert len(names) > 30
    assert names - words == set()


def test_no_game_uses_the_global_random_generator():
    sources = [file.read_text() for game in ("catan", "ravens") for file in ROOT.glob(f"{game}/**/*.py")]
    imports = {
        line for source in sources for line in re.findall(r"^ *(?:from|import) random\b.*", source, re.M)
    }
    assert imports == {"from random import Random"}
