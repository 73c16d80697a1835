"""Batched games of pgx, which are other games, with the same work in a step as ours: python -m benchmarks.pgx_peers."""

from .batches import GAMES, PLAYERS, speed, steps
from .timing import Work, on_one_core


def pgx_steps(name: str) -> Work:
    """One compiled call picks legal actions at random, applies them, restarts, and gives masks and observations."""
    import jax  # only now, so that its threads start on the one core
    import pgx
    from pgx.experimental import auto_reset

    game = pgx.make(name)
    restarting = jax.vmap(auto_reset(game.step, game.init))

    @jax.jit
    def step(states, key):
        key, for_picks, for_deals = jax.random.split(key, 3)
        ranks = states.legal_action_mask.cumsum(axis=1)
        actions = (ranks > jax.random.uniform(for_picks, (GAMES, 1)) * ranks[:, -1:]).argmax(axis=1)
        return restarting(states, actions, jax.random.split(for_deals, GAMES)), key

    key = jax.random.PRNGKey(0)
    states = jax.jit(jax.vmap(game.init))(jax.random.split(key, GAMES))

    def work() -> int:
        nonlocal states, key
        states, key = jax.block_until_ready(step(states, key))
        return GAMES

    for _ in range(50):
        work()
    return work


def main() -> None:
    on_one_core()
    print("| a step with the mask and the observation | baseline speeds |\n| --- | --- |")
    for many in PLAYERS:
        print(f"| {many.__name__} | {speed(steps(many, observed=True), 100):.3g} |")
    for name in ("kuhn_poker", "leduc_holdem", "connect_four"):
        print(f"| pgx {name} | {speed(pgx_steps(name), 100):.3g} |")


if __name__ == "__main__":
    main()
