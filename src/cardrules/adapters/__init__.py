"""The games in other frameworks. Import `cardrules.adapters.pettingzoo` or `cardrules.adapters.openspiel`."""

__all__: list[str] = []
