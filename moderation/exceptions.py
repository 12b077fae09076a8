class CannotAct(Exception):
    """An act is refused. The message is a sentence for the moderator."""
