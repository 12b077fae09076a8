"""The review of a finished match: winning chances and better moves."""
