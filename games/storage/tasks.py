"""The periodic tasks that keep the database small."""
