"""Elo ratings: the formula, the effect of a result, storage, and rebuilding from the ledger."""
