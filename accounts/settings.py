"""The Django, allauth and Celery settings of this app. `config.settings` imports them."""

from django.conf import global_settings

AUTH_USER_MODEL = "accounts.User"
ACCOUNTS_MIDDLEWARE = [
    "accounts.auth.middleware.KeepSessionCookieMiddleware",
    "accounts.language.UserLanguageMiddleware",
]
AUTHENTICATION_BACKENDS = ["accounts.login.NameBackend"]
PASSWORD_HASHERS = ["accounts.auth.hashing.QueuedHasher", *global_settings.PASSWORD_HASHERS[1:]]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_REDIRECT_URL = "/"
# Sessions are long because a guest has no other way back, and a correspondence match takes weeks.
SESSION_COOKIE_AGE = 365 * 86400

ACCOUNT_ADAPTER = "accounts.auth.adapter.AccountAdapter"
ACCOUNT_FORMS = {
    "login": "accounts.forms.LoginForm",
    "signup": "accounts.forms.SignupForm",
    "change_password": "accounts.forms.ChangePasswordForm",
    "reset_password": "accounts.forms.ResetPasswordForm",
    "reset_password_from_key": "accounts.forms.NewPasswordForm",
}
ACCOUNT_PASSWORD_RESET_TOKEN_GENERATOR = "accounts.auth.password_reset.ResetTokenGenerator"
ACCOUNT_SESSION_REMEMBER = True
# Guests are logged in but must still reach these forms, so `redirect_if_has_account` does this instead.
ACCOUNT_AUTHENTICATED_LOGIN_REDIRECTS = False
ACCOUNT_CHANGE_EMAIL = True
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
# Nobody can find out whether an address is registered, or reserve one by entering it first.
ACCOUNT_PREVENT_ENUMERATION = "strict"
# The limits by IP address are high, because a whole school may share one.
ACCOUNT_RATE_LIMITS = {
    "signup": "600/10m/ip",
    "login": "1200/10m/ip",
    "login_failed": "200/10m/ip,10/5m/key",
    "reset_password": "60/10m/ip,5/h/key",
    "reset_password_from_key": "60/10m/ip",
    "change_password": "10/5m/user",
    "manage_email": "20/h/user",
    "confirm_email": "1/3m/key",
}

# The apps above this one add their tasks with `games.background.repeat`, which `accounts` may not import.
CELERY_BEAT_SCHEDULE = {
    "accounts.tasks.delete_idle_guests_and_sessions": {
        "task": "accounts.tasks.delete_idle_guests_and_sessions",
        "schedule": 3600,
    }
}
