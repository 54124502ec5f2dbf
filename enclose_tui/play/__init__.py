"""A game in progress, its results, saves and settings. Nothing here draws."""
