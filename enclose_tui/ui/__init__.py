"""The Textual app. It holds no rules and no game state."""
