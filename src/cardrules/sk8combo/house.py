"""The House edition: the default tables, which are ours and not the publisher's (S1.4). It never changes."""

from importlib.resources import files

from .edition_file import read_tables

# Its worked examples are left to the tests, since scoring needs this value for its default.
HOUSE = read_tables(files(__package__).joinpath("house-edition.toml").read_bytes(), "the House edition")[0]
