"""Players that know only what their seat has seen. Pure Python."""
