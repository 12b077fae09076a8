"""E-mail: users' addresses, confirming them, sending mail, and its rate limits."""
