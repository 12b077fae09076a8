class CannotAct(Exception):
    """With a sentence for the moderator."""
