"""The forms that a level is written in. `reader` tells them apart."""
