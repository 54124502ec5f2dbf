"""What is kept between runs: games, results, drafts and settings, in one SQLite file."""
