from accounts.models import User


def find_user(name: str) -> User | None:
    """The user with this name, however it is typed."""
    return User.objects.filter(username__iexact=name.strip()).first()
