"""The ranked queue: tickets, pairing, and time-outs for players who spoil matches."""
