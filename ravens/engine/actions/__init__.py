"""The game's actions, a module for each rule. `phases` lists and dispatches the moves."""
