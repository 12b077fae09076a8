"""What is said at a table."""

from django.db import models
from django.utils import timezone

from accounts.models import User
from games.models.match import Match


class ChatMessage(models.Model):
    match = models.ForeignKey(Match, models.CASCADE, related_name="chat")
    author = models.ForeignKey(User, models.CASCADE, related_name="chat_messages")
    text = models.TextField(blank=True)
    phrase = models.CharField(max_length=20, blank=True, help_text="A quick phrase, in place of text.")
    spectator = models.BooleanField(help_text="Kept from the players until the match ends.")
    said_at = models.DateTimeField(default=timezone.now)
    key = models.CharField(max_length=64, blank=True, help_text="Identifies a repeated request.")

    class Meta:
        constraints = (
            models.UniqueConstraint(
                fields=["match", "author", "key"], condition=~models.Q(key=""), name="chat_message_said_once"
            ),
        )

    def __str__(self) -> str:
        return f"{self.author}: {self.text or self.phrase}"
