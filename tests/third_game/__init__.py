"""Pig, a dice game, written as a stranger would: against the first release of the promised modules alone."""
