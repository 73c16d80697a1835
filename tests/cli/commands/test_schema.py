import pytest

import cardrules


@pytest.mark.parametrize("name", ["record", "snapshot", "edition", "update", "error"])
def test_it_prints_the_librarys_schema(cli, name):
    assert cli("schema", name).json == cli("schema", name.upper(), "--json").json == cardrules.schema(name)
