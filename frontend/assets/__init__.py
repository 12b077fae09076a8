"""Turns the static sources into what browsers are sent. See docs/front-end.md."""
