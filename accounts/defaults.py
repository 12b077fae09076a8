"""The Django and allauth settings of accounts."""

AUTH_USER_MODEL = "accounts.User"
ACCOUNTS_MIDDLEWARE: list[str] = []
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
LOGIN_REDIRECT_URL = "/"
