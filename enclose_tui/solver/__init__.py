"""The exact solver.

Importing `results` or `work` is instant. The other modules load the engine, which takes a while.
"""
