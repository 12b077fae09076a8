"""The Catastrophes variant: the six catastrophes, and the ways to prevent or repair their damage."""
