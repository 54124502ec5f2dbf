"""Searches by the outlines of pens, which are quick on open ground, where the LP is weak."""
