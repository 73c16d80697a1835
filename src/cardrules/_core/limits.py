"""The limits on input. docs/formats.md states each of them."""

JSON_BYTES = 8 * 2**20
EDITION_BYTES = 256 * 2**10
SHEET_BYTES = 256 * 2**10
SHEET_LINE = 2_000  # characters, from the first round on
TEXT_LENGTH = 400_000  # of one action, line, row or position: a shuffle of the largest deck fits
NESTING = 32
NUMBER = 10**15  # of an option, or in typed text
STORED_NUMBER = 9 * 10**15  # below 2**53, so that every JSON reader holds it exactly
SEED_BITS = 512
MOVES = 250_000
BATCH = 10**7  # games
CYCLES = 2_000  # moves for each player, after which an environment or a batch cuts a match off by default

PLAYERS = 20
TRICKS = 200
COPIES = 1_000
DECK = 5_000
COMBOS = 200
EXAMPLES = 100
TAGS = 20
NAME_LENGTH = 64
POINTS = 10**6  # of one trick or combo
STAND_IN_CHOICES = 30_000  # under stacking = "all": the ways to give the G.O.A.T.s of one row a trick or none
