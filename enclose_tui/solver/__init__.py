"""The exact solver, and the hints and reviews that are built on it.

Importing `results` or `work` is instant. The other modules load the engine, which takes a while.
"""
