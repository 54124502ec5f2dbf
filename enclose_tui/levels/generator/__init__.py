"""Makes levels. A seed gives the same level on any machine."""
