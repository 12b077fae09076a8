"""What production, buildings and cards are worth, and where roads can lead."""
