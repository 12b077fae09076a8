"""The base game's actions, a module for each rule. `legal` lists moves and `phases` dispatches them."""
