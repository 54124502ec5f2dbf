"""Where levels come from: files, codes, the web game, the calendar, packs and the generator."""
