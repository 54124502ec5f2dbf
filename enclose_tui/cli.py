"""The `enclose` command."""
