"""The rules cite the sentences that the table takes to them, and no others."""

import pytest

from tools.spec.pages import GAMES, page
from tools.spec.rulebook import faults

SOUND = """### C1.1 Deck

**Printed** (Setup 1 to 2; How to
Play 1). Cards.

### C1.2 Hands

**Ruling.** Secret.

*The rulebook* (Setup 2) is silent.

## The rulebook, sentence by sentence

| Setup 1 | Shuffle. | [C1.1] |
| Setup 2 | Deal. | [C1.1], [C1.2] |
| How to Play 1 | Play. | [C1.1] |
"""


@pytest.mark.parametrize("text", [*map(page, GAMES.values()), SOUND], ids=[*GAMES.values(), "tiny"])
def test_the_citations_and_the_table_agree(text):
    assert list(faults(text)) == []


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("1 to 2", "1 to 3", "the table does not take Setup 3 to C1.1"),
        (", [C1.2]", "", "the table does not take Setup 2 to C1.2"),
        ("1 to 2", "1", "C1.1 does not cite Setup 2"),
        ("Play. | [C1.1]", "Play. |", "How to Play 1 leads to no rule"),
        ("| Setup 1 | Shuffle. | [C1.1] |\n", "", "Setup 2 is out of order"),
    ],
)
def test_a_planted_fault_is_found(old, new, fault):
    assert fault in faults(SOUND.replace(old, new))


def test_a_heading_without_a_sentence_number_is_refused():
    with pytest.raises(AssertionError, match="'Setup' is not a heading and its sentence numbers"):
        list(faults(SOUND.replace("(Setup 2)", "(Setup)")))
