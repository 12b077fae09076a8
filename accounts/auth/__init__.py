"""Authentication: allauth's adapter, guests, tokens, password resets and view decorators."""
