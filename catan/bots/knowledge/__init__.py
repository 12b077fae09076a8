"""What a seat knows from its view and from the events that it saw."""
