"""The `expert` level: a search that judges by a learnt evaluation. `bot` is the place to start reading."""
