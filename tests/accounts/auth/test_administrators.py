import pytest

from accounts.auth.administrators import is_last_administrator

RIGHTS = {"is_active": True, "is_staff": True, "is_superuser": True}


@pytest.mark.parametrize("lacking", RIGHTS)
def test_only_an_active_superuser_with_staff_status_counts(make_user, lacking):
    other = make_user("other", **RIGHTS | {lacking: False})
    assert not is_last_administrator(other)
    chief = make_user("chief", **RIGHTS)
    assert (is_last_administrator(chief), is_last_administrator(other)) == (True, False)
    make_user("second", **RIGHTS)
    assert not is_last_administrator(chief)


def test_rights_that_a_form_has_taken_but_not_saved_still_count(make_user):
    chief = make_user("chief", **RIGHTS)
    chief.is_superuser = False
    assert is_last_administrator(chief)
