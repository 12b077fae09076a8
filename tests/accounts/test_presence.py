from accounts import presence
from accounts.models import User


def test_touching_a_user_twice_writes_once(make_user, django_assert_num_queries):
    user = make_user("astrid", seen_at=None)
    with django_assert_num_queries(1):
        presence.touch(user)
        presence.touch(user)
    assert presence.is_online(User.objects.get(pk=user.pk))
