"""Exporting and deleting a user's data, across all apps."""
