"""The review of a finished match: winning chances, better moves and luck."""
