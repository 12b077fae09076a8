"""What a tournament does by itself: starting rounds, taking results and ranking its players."""
