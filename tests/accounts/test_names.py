import random

import pytest
from django.core.exceptions import ValidationError
from django.db import IntegrityError
from hypothesis import given, settings
from hypothesis import strategies as st

from accounts.models import User
from accounts.names import check_new_name, find_user, numbered_name
from accounts.spelling import check_spelling, name_key, name_look

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    "name",
    ["astrid", "Jörg", "歐汀", "王", "Ольга_3fa", "Νίκος", "नमस्ते", "محمد", "김민수", "a.b-c_9", "x" * 30],
)
def test_names_in_any_script_are_welcome(name):
    assert check_new_name(f" {name} ") == name


@pytest.mark.parametrize(
    "name",
    [
        *("two words", "bot:easy", "@me", "<b>", "a/b", "..", "_x", "", "x" * 31, "a\x00", "a\u202eb"),
        *("a\u200bb", "\u3164", "a\ufe0f", "\u0301a", "x" + "\u0301" * 5, "🙂", "ａ：ｂ", "a\u3000b"),
    ],
)
def test_malformed_names_are_refused(name):
    with pytest.raises(ValidationError, match="A name"):
        check_new_name(name)


@pytest.mark.parametrize(
    ("stored", "typed"),
    [("Astrid", " ASTRID "), ("Åsa", "a\u030asa"), ("Ольга", "ОЛЬГА"), ("Strauß", "STRAUSS"), ("ab", "ＡＢ")],
)
def test_a_name_is_one_however_it_is_typed(stored, typed, django_assert_num_queries):
    user = User.objects.create(username=stored)
    with django_assert_num_queries(1):
        assert find_user(typed) == user
    with pytest.raises(ValidationError, match="taken"):
        check_new_name(typed)
    with pytest.raises(IntegrityError):
        User.objects.create(username=typed)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        *(("alice", "aIice"), ("alice", "a1ice"), ("Ingrid", "lngrid"), ("Olaf", "0laf"), ("bob", "b0b")),
        *(("astrid", "\u0430strid"), ("Ingrid", "\u0456ngrid"), ("Boris", "\u0412oris"), ("marc", "rnarc")),
        *(("coco", "сосо"), ("KAT", "ΚΑΤ"), ("一口", "ーロ"), ("BILL", "B1LL"), ("Zoë", "Zoё")),
    ],
)
@pytest.mark.parametrize("order", [1, -1])
def test_look_alikes_are_refused(first, second, order):
    first, second = (first, second)[::order]
    User.objects.create(username=first)
    with pytest.raises(ValidationError, match=f"too much like “{first}”"):
        check_new_name(second)


@pytest.mark.parametrize(("first", "second"), [("Kai", "Kal"), ("Jose", "José"), ("p1", "p7"), ("a5", "as")])
def test_names_that_differ_to_the_eye_stand_side_by_side(first, second):
    User.objects.create(username=first)
    assert check_new_name(second) == second


def test_numbered_names_never_look_alike():
    numbers = random.Random(1).sample(range(16**5), 5000)
    names = {f"player{number:{base}}" for number in numbers for base in "dx"}
    assert len({name_look(name) for name in names}) == len(names)


@pytest.mark.parametrize("name", ["Admin", "\u0430dmin", "ADM1N", "Moderat0r", "guest-1234567", "me"])
def test_reserved_names(name):
    with pytest.raises(ValidationError, match="reserved"):
        check_new_name(name)


def test_nobody_can_choose_a_name_that_the_site_gives_out():
    for stem in ("Guest", "Deleted") * 20:
        with pytest.raises(ValidationError, match="reserved"):
            check_new_name(numbered_name(stem))


def test_the_keys_follow_every_way_of_writing_a_name():
    [user] = User.objects.bulk_create([User(username="Sigrun")])
    assert find_user("sigrun") == user
    user.username = "Ylva"
    user.save(update_fields=["username"])
    assert (find_user("sigrun"), find_user("YLVA"), find_user("a\x00"), find_user("\ud800")) == (
        None,
        user,
        None,
        None,
    )


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(st.text(st.characters(categories=["L", "M", "Nd"]), min_size=1, max_size=8))
def test_every_well_formed_name_can_be_found_again(name):
    name = User.normalize_username(name)
    try:
        check_spelling(name)
    except ValidationError:
        return
    assert name_key(name).isprintable()
    assert name_key(name_key(name)) == name_key(name)
