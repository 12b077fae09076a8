"""Django's settings. Operators set environment variables, which `config.environment` reads."""

import os
from typing import Any
from urllib.parse import unquote

import django_stubs_ext
from django.core.exceptions import ImproperlyConfigured

from accounts.settings import *  # noqa: F403
from config import environment
from config.redis_url import read_redis_url
from config.site_url import read_site_url

django_stubs_ext.monkeypatch()
environment.check_for_misspellings()
# OpenBLAS reads this when a game first imports NumPy, and child processes inherit it. Its threads would only
# slow the bots' small matrices, and Celery's workers fork, which is not safe in a process with threads.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

DEBUG = environment.flag("LONGHOUSE_DEBUG")
DATA_FOLDER = environment.data_folder()
SECRET_KEY = environment.secret_key(DATA_FOLDER)

INSTALLED_APPS = [
    "config",
    "ravens",
    "catan",
    "frontend",
    "moderation",
    "training",
    "tournaments",
    "clubs",
    "ladder",
    "inbox",
    "games",
    "accounts",
    "allauth",
    "allauth.account",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "rest_framework",
    "drf_spectacular",
]

MIDDLEWARE = [
    "config.middleware.MonitoringUnderAnyHost",
    "django.middleware.security.SecurityMiddleware",
    "config.middleware.PolicyHeaders",
    "django.middleware.gzip.GZipMiddleware",
    "config.middleware.OutageNotice",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    *ACCOUNTS_MIDDLEWARE,  # noqa: F405
]

ROOT_URLCONF = "config.urls"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "accounts.site_settings.template_context",
            ],
            "libraries": {"i18n": "frontend.cached_translate"},
        },
    }
]
SILENCED_SYSTEM_CHECKS = ["templates.W003"]  # Replacing Django's `i18n` library is meant.

STATIC_URL = "/static/"
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "frontend.assets.storage.HashedStorage"},
}
# The static folders whose scripts go into each bundle. Any other folder is served as written.
SCRIPT_BUNDLES = {
    "site.js": ["frontend", "moderation"],
    "catan.js": ["catan"],
    "ravens.js": ["ravens"],
    "tournaments.js": ["tournaments"],
    "training.js": ["training"],
}

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("de", "Deutsch"), ("zh-hant", "繁體中文")]
LANGUAGE_COOKIE_AGE = 365 * 86400
TIME_ZONE = "UTC"

# Where the site is reached, and through what.

_site = read_site_url()
_hsts = environment.choice("LONGHOUSE_HSTS", "subdomains", "host", "preload")
SITE_URL = _site.origin if _site else ""
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
TRUSTED_PROXIES = environment.networks("LONGHOUSE_PROXIES")
if _site:
    ALLOWED_HOSTS.append(_site.host)
    CSRF_TRUSTED_ORIGINS = [SITE_URL]
if _site and _site.scheme == "https":
    if not TRUSTED_PROXIES:
        raise ImproperlyConfigured("With an https LONGHOUSE_URL, LONGHOUSE_PROXIES must name the TLS proxy.")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = True
    SECURE_SSL_HOST = _site.netloc
    SECURE_REDIRECT_EXEMPT = ["^healthz$", "^metrics$"]
    SECURE_HSTS_SECONDS = 365 * 86400
    SECURE_HSTS_INCLUDE_SUBDOMAINS = _hsts != "host"
    SECURE_HSTS_PRELOAD = _hsts == "preload"
    # `check --deploy` asks for both, but they are the operator's choice.
    SILENCED_SYSTEM_CHECKS += ["security.W005", "security.W021"]
METRICS_TOKEN = environment.text("LONGHOUSE_METRICS_TOKEN")

# Data, live turns and tasks: embedded, or a cluster.

_database = environment.url("DATABASE_URL", "postgresql", "postgres", needs_host=False)
_redis = environment.url("REDIS_URL", "redis", "rediss")
if bool(_database) != bool(_redis):
    _missing, _given = ("REDIS_URL", "DATABASE_URL") if _database else ("DATABASE_URL", "REDIS_URL")
    raise ImproperlyConfigured(f"{_given} is set, but a cluster needs {_missing} too.")
EMBEDDED = not _database
SQLITE_PATH = DATA_FOLDER / "longhouse.sqlite3"

CACHES: dict[str, dict[str, Any]]
CHANNEL_LAYERS: dict[str, dict[str, Any]]
CELERY_BROKER_TRANSPORT_OPTIONS: dict[str, Any]
if _database and _redis:
    REDIS_URL = environment.text("REDIS_URL")
    _server = read_redis_url(_redis)
    _timeouts = {"socket_connect_timeout": 2, "socket_timeout": 5}
    DATABASES = {"default": environment.postgresql(_database)}
    CACHES = {
        "default": {
            "BACKEND": "django.core.cache.backends.redis.RedisCache",
            "LOCATION": _server.address,
            "OPTIONS": _timeouts | _server.options | _server.tls,
        }
    }
    CHANNEL_LAYERS = {
        "default": {
            "BACKEND": "games.realtime.redis_layer.PipeliningLayer",
            "CONFIG": {"hosts": [{"address": _server.address, **_server.options, **_server.tls}]},
        }
    }
    CELERY_BROKER_URL = _server.address
    CELERY_BROKER_TRANSPORT_OPTIONS = _timeouts | _server.options
    CELERY_BROKER_USE_SSL = _server.tls
    CELERY_WORKER_PREFETCH_MULTIPLIER = 1
else:
    DATABASES = {"default": environment.sqlite(SQLITE_PATH)}
    CACHES = {
        "default": {
            "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
            "OPTIONS": {"MAX_ENTRIES": 100_000},
        }
    }
    CHANNEL_LAYERS = {
        "default": {
            "BACKEND": "games.realtime.memory_layer.MemoryLayer",
            "CONFIG": {"capacity": 10_000},
        }
    }
    CELERY_BROKER_URL = "memory://localhost"
    CELERY_BROKER_TRANSPORT = "config.operations.memory_broker:Transport"

CELERY_DB_REUSE_MAX = 10_000  # Otherwise Celery closes the connection, or the whole pool, after every task.
CELERY_TASK_IGNORE_RESULT = True
CELERY_TASK_PUBLISH_RETRY = False
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_REDIRECT_STDOUTS = False
CELERY_BEAT_SCHEDULER = "config.operations.beat:BeatScheduler"

# Mail.

_mail = environment.url("LONGHOUSE_EMAIL_URL", "smtp", "smtps", "smtp+starttls")
EMAIL_BACKEND = f"django.core.mail.backends.{'smtp' if _mail else 'console'}.EmailBackend"
DEFAULT_FROM_EMAIL = environment.text(
    "LONGHOUSE_EMAIL_FROM", f"longhouse@{_site.host if _site else 'localhost'}"
)
if _mail:
    if not _site:
        raise ImproperlyConfigured("LONGHOUSE_EMAIL_URL needs LONGHOUSE_URL too, for the links in mail.")
    EMAIL_USE_SSL = _mail.scheme == "smtps"
    EMAIL_USE_TLS = _mail.scheme == "smtp+starttls"
    EMAIL_HOST = _mail.hostname
    EMAIL_PORT = _mail.port or (465 if EMAIL_USE_SSL else 587 if EMAIL_USE_TLS else 25)
    EMAIL_HOST_USER = unquote(_mail.username or "")
    EMAIL_HOST_PASSWORD = unquote(_mail.password or "")
    EMAIL_TIMEOUT = 10
_email_required = environment.flag("LONGHOUSE_REQUIRE_EMAIL")
ACCOUNT_SIGNUP_FIELDS = ["username*", "email*" if _email_required else "email", "password1*", "password2*"]
ACCOUNT_EMAIL_VERIFICATION = "mandatory" if _email_required else "optional"

# The API.

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "rest_framework.authentication.SessionAuthentication",
        "accounts.auth.tokens.TokenAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticatedOrReadOnly"],
    "DEFAULT_PARSER_CLASSES": ["games.api.json_format.DocumentParser"],
    "DEFAULT_RENDERER_CLASSES": ["games.api.json_format.FastRenderer"],
    "DEFAULT_THROTTLE_CLASSES": ["games.api.throttling.RequestThrottle"],
    "DEFAULT_SCHEMA_CLASS": "games.api.schema.SchemaWithErrors",
    "EXCEPTION_HANDLER": "games.api.errors.error_response",
    "TEST_REQUEST_DEFAULT_FORMAT": "json",
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Longhouse",
    "VERSION": "1",
    "SERVE_INCLUDE_SCHEMA": False,
    "SCHEMA_PATH_PREFIX": "/api/v1",
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "text": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"},
        "json": {"()": "config.operations.json_logs.JsonFormatter"},
    },
    "handlers": {
        "console": {
            "class": "logging.StreamHandler",
            "formatter": environment.choice("LONGHOUSE_LOG_FORMAT", "text", "json"),
        }
    },
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR"},
        **{
            app: {"level": "INFO"}
            for app in (
                "accounts",
                "clubs",
                "config",
                "games",
                "inbox",
                "ladder",
                "moderation",
                "tournaments",
            )
        },
    },
}
