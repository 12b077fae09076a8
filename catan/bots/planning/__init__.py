"""The purchases open to a seat, and the search for the best order of them."""
