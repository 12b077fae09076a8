"""The Django and allauth settings of accounts."""

AUTH_USER_MODEL = "accounts.User"
ACCOUNTS_MIDDLEWARE = ["accounts.sessions.SpareNewerCookie", "accounts.language.UserLanguage"]
AUTHENTICATION_BACKENDS = ["accounts.login.NameBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_REDIRECT_URL = "/"
# A guest has nothing but the session, and a correspondence game takes weeks.
SESSION_COOKIE_AGE = 365 * 86400

ACCOUNT_ADAPTER = "accounts.adapter.AccountAdapter"
ACCOUNT_FORMS = {
    "login": "accounts.forms.LoginForm",
    "signup": "accounts.forms.SignupForm",
    "change_password": "accounts.forms.ChangePasswordForm",
    "reset_password": "accounts.forms.ResetPasswordForm",
    "reset_password_from_key": "accounts.forms.NewPasswordForm",
}
ACCOUNT_PASSWORD_RESET_TOKEN_GENERATOR = "accounts.password_reset.ResetTokenGenerator"
ACCOUNT_SESSION_REMEMBER = True
# Guests are logged in, and must still reach the forms; `accounts.doors` turns the others away.
ACCOUNT_AUTHENTICATED_LOGIN_REDIRECTS = False
ACCOUNT_CHANGE_EMAIL = True
ACCOUNT_EMAIL_SUBJECT_PREFIX = "[Longhouse] "
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
# Nobody learns whose address is known here, or blocks an address by typing it first.
ACCOUNT_PREVENT_ENUMERATION = "strict"
# A whole school may share one address.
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
