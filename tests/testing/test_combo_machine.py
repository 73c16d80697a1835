from hypothesis import settings

from cardrules.testing import ComboMachine


class Thorough(ComboMachine):
    must_reach = (
        *ComboMachine.must_reach,
        *(f"{players} players" for players in range(2, 6)),
        *("Play", "Rotate", "Switch", "Shuffle", "chain", "void round"),
        *(f"phase {phase}" for phase in ("deal", "first turn", "turn", "over")),
        *(
            f"refusal by C{rule}"
            for rule in ("3.1", "3.2", "3.3", "3.4", "3.5", "4.1", "4.2", "5.1", "5.2", "6.1", "6.3")
        ),
    )


def test_the_machine_reaches_every_action_ending_and_refusal():
    assert Thorough.run(settings(max_examples=60, stateful_step_count=20))["end of a match"] >= 10
