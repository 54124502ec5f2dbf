"""Boards, charts and sentences as Rich text, for the commands and the app alike."""
