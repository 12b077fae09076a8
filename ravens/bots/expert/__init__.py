"""The `expert` level. `bot` is the place to start reading."""
