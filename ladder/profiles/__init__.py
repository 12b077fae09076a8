"""What a player's profile shows: ratings, totals, past matches and the rating chart."""
