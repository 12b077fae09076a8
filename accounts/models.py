from datetime import datetime, timedelta
from typing import Any, ClassVar

from django.conf import settings
from django.contrib.auth.models import AbstractUser
from django.contrib.auth.models import UserManager as DjangoUserManager
from django.core.exceptions import ValidationError
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.auth.invitation_codes import CODE_LENGTH, new_code
from accounts.signals import access_revoked
from accounts.spelling import check_spelling, name_key, name_look, typed_name_key

PROJECT_NAME = "Longhouse"


class NameKeyField(models.TextField[str, str]):
    """A column derived from the user's name whenever the row is saved, also by `bulk_create`."""

    derive = staticmethod(name_key)

    def pre_save(self, model_instance: Any, add: bool) -> str:
        setattr(model_instance, self.attname, value := self.derive(model_instance.username))
        return value


class NameLookField(NameKeyField):
    derive = staticmethod(name_look)


class UserManager(DjangoUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(name_key=typed_name_key(username or ""))


class User(AbstractUser):
    """A player, guest or bot account. `is_active` is false if it is banned or deleted."""

    username = models.CharField("name", max_length=150, unique=True, validators=[check_spelling])
    name_key = NameKeyField(unique=True, editable=False)
    name_look = NameLookField(db_index=True, editable=False)
    first_name = last_name = None  # type: ignore[assignment]
    email = models.EmailField("e-mail", blank=True, db_index=True)
    is_guest = models.BooleanField("guest", default=False)
    is_bot = models.BooleanField("bot", default=False)
    language = models.CharField(max_length=10, blank=True, help_text="Empty to follow the browser.")
    browser_language = models.CharField(max_length=10, blank=True, help_text="For mail, if none is chosen.")
    turn_mail = models.BooleanField(default=False)
    reminded_at = models.DateTimeField(null=True, blank=True)
    seen_at = models.DateTimeField(null=True, blank=True, db_index=True)
    silenced_until = models.DateTimeField(null=True, blank=True)
    deleted_at = models.DateTimeField(null=True, blank=True)

    objects: ClassVar[UserManager] = UserManager()

    class Meta:
        indexes = [
            models.Index(fields=["-id"], condition=condition, name=f"user_{name}")
            for name, condition in (
                ("guests", models.Q(is_guest=True)),
                ("bots", models.Q(is_bot=True)),
                ("staff", models.Q(is_staff=True)),
                ("closed", models.Q(is_active=False)),
                ("silenced", models.Q(silenced_until__isnull=False)),
            )
        ]

    def save(self, *args: Any, **kwargs: Any) -> None:
        if "username" in (kwargs.get("update_fields") or ()):
            kwargs["update_fields"] = {*kwargs["update_fields"], "name_key", "name_look"}
        new_password = not self._state.adding and getattr(self, "_password", None) is not None
        super().save(*args, **kwargs)
        if new_password:
            access_revoked.send(User, user_id=self.pk)

    def clean(self) -> None:
        super().clean()
        if User.objects.filter(name_key=name_key(self.username)).exclude(pk=self.pk).exists():
            raise ValidationError({"username": _("This name is taken.")})

    def get_full_name(self) -> str:
        return self.username

    def get_short_name(self) -> str:
        return self.username

    @property
    def kind(self) -> str:
        return "bot" if self.is_bot else "guest" if self.is_guest else "player"

    @property
    def is_silenced(self) -> bool:
        return bool(self.silenced_until and self.silenced_until > timezone.now())

    @property
    def mail_language(self) -> str:
        return self.language or self.browser_language or settings.LANGUAGE_CODE


class Relation(models.Model):
    class Kind(models.TextChoices):
        FOLLOW = "follow"
        MUTE = "mute"
        BLOCK = "block"

    user = models.ForeignKey(User, models.CASCADE, related_name="relations", db_index=False)
    other = models.ForeignKey(User, models.CASCADE, related_name="+")
    kind = models.CharField(max_length=6, choices=Kind)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["user", "other", "kind"], name="relation_once"),
            models.CheckConstraint(condition=~models.Q(user=models.F("other")), name="relation_to_another"),
        ]

    def __str__(self) -> str:
        return f"{self.user} {self.kind}s {self.other}"


class Token(models.Model):
    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True)
    label = models.CharField(max_length=60, blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    used_at = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return f"Token {self.pk} of {self.user}"


class SiteSettings(models.Model):
    """What the operator sets in the admin. There is at most one row, which `accounts.site_settings` reads."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=1, editable=False)
    name = models.CharField(max_length=40, default=PROJECT_NAME)
    notice = models.TextField("notice on the front page", blank=True)
    legal_notice = models.TextField(blank=True)
    privacy_statement = models.TextField(blank=True)
    invitation_only = models.BooleanField("sign-up by invitation only", default=False)
    guests_allowed = models.BooleanField("visitors may play as guests", default=True)

    class Meta:
        verbose_name = verbose_name_plural = "site settings"
        constraints = [models.CheckConstraint(condition=models.Q(id=1), name="site_settings_once")]

    def __str__(self) -> str:
        return "Site settings"

    @property
    def is_renamed(self) -> bool:
        return self.name != PROJECT_NAME


def in_two_weeks() -> datetime:
    return timezone.now().replace(second=0, microsecond=0) + timedelta(days=14)


class Invitation(models.Model):
    """Permission to sign up on a site that is by invitation only."""

    code = models.CharField(max_length=CODE_LENGTH, unique=True, default=new_code, editable=False)
    note = models.CharField(max_length=200, blank=True)
    max_uses = models.PositiveIntegerField("number of uses", default=1)
    uses = models.PositiveIntegerField(default=0, editable=False)
    expires_at = models.DateTimeField("expires (UTC)", null=True, blank=True, default=in_two_weeks)
    next_page = models.CharField("page after sign-up", max_length=200, blank=True)
    revoked = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now, editable=False)

    def __str__(self) -> str:
        # The admin's log stores this, so it has neither the code nor the note.
        return f"Invitation {self.pk}"

    @property
    def state(self) -> str:
        if self.revoked:
            return "revoked"
        if self.uses >= self.max_uses:
            return "used up"
        return "expired" if self.expires_at and self.expires_at <= timezone.now() else "valid"


class InvitationUse(models.Model):
    user = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="+")
    invitation = models.ForeignKey(Invitation, models.CASCADE, related_name="sign_ups")
    used_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.user} by {self.invitation}"
