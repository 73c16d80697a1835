from hypothesis import settings

from cardrules.testing import Sk8comboMachine

REFUSALS = "2.1 2.2 2.3 2.4 2.5 3.3 3.4 4.2 4.3 4.4 4.5 5.1 5.2 5.4 5.5 5.6 6.1 6.2"


class Thorough(Sk8comboMachine):
    must_reach = (
        *Sk8comboMachine.must_reach,
        *(f"{players} players" for players in range(2, 7)),
        *("Anchor", "Draw", "Swap", "Discard", "Take", "Peek", "Switch", "Skip", "Drop", "Shuffle"),
        *("landed drop", "failed drop", "no caller", "reshuffle", "caller's row switched"),
        *(f"phase {phase}" for phase in ("deal", "anchor", "turn", "drawn", "effect", "reshuffle", "over")),
        *(f"refusal by S{rule}" for rule in REFUSALS.split()),
    )


def test_the_machine_reaches_every_action_ending_and_refusal():
    assert Thorough.run(settings(max_examples=80, stateful_step_count=20))["end of a match"] >= 10
