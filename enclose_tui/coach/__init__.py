"""What the solver can teach: the nearest best pen, and the way there."""
