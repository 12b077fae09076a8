"""Every app must say what becomes of its data about a user."""

import pytest
from django.db import models
from django.test.utils import isolate_apps

from accounts.models import User
from accounts.privacy.registry import UserData, register, registered


def models_related_to(user_model):
    """Django's own link tables of many-to-many fields are represented by the model that has the field."""
    fields = user_model._meta.get_fields(include_hidden=True)
    related = {field.related_model for field in fields if field.auto_created and not field.concrete}
    return {model for model in related if not model._meta.auto_created}


def undeclared(related, *lists):
    declared = {model for app in registered() for name in lists for model in getattr(app, name)}
    return sorted(model._meta.label for model in related - declared)


@pytest.mark.parametrize("lists", [("exported", "not_exported"), ("erased", "kept")])
def test_every_model_related_to_the_user_is_declared(lists):
    assert undeclared(models_related_to(User), *lists) == [], f"List these in a user_data.py, in {lists}."


@isolate_apps("accounts")
def test_a_new_model_is_noticed_whatever_its_relation():
    def model(name, **fields):
        return type(name, (models.Model,), {"__module__": "accounts.models", **fields})

    person = model("Person")
    model("Entry", player=models.ForeignKey(person, models.CASCADE, related_name="+"))
    model("Progress", player=models.OneToOneField(person, models.CASCADE))
    model("Club", players=models.ManyToManyField(person))
    found = undeclared(models_related_to(person), "erased", "kept")
    assert found == ["accounts.Club", "accounts.Entry", "accounts.Progress"]


def test_no_model_is_declared_both_ways_and_every_exception_has_a_reason():
    for app in registered():
        assert not set(app.exported) & set(app.not_exported)
        assert not set(app.erased) & set(app.kept)
        assert all([*app.kept.values(), *app.not_exported.values()])


def test_no_two_apps_export_under_one_key(make_user):
    user = make_user("astrid")
    for part in ("export", "export_account_fields"):
        keys = [key for app in registered() for key in getattr(app, part)(user)]
        assert len(keys) == len(set(keys))


@pytest.mark.parametrize("module", ["games.more_data", "not_an_app"])
def test_an_app_registers_once(module):
    with pytest.raises(ValueError, match="only UserData of an installed app"):
        register(type("More", (UserData,), {"__module__": module}))
