"""A screenshot of the web game. It is read by the colours and shapes of its tiles."""
