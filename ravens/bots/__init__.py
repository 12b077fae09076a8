"""The bots and the match analyst of Odin's Ravens. `planning_bot` is the place to start reading."""
