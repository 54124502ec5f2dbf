import json

from click.testing import CliRunner

from enclose_tui.cli import main


def enclose(*words, stdin=None):
    return CliRunner().invoke(main, list(map(str, words)), stdin, catch_exceptions=False)


def as_json(*words, **options):
    return json.loads(enclose(*words, "--json", **options).stdout)
