"""What the states of both games do alike."""


def plain_repr(state: object, names: str) -> str:
    """A `repr` made of plain attributes, where the fields are packed."""
    return f"{type(state).__name__}({', '.join(f'{name}={getattr(state, name)!r}' for name in names.split())})"
