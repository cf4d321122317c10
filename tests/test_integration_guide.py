import pytest

from tests.doc_examples import Example, examples, shows
from tests.servers import serving


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("guide")) as server:
        yield server


@pytest.mark.parametrize("example", examples("docs/integration.md"), ids=str)
def test_each_example_prints_what_the_guide_shows(server, example):
    assert example.output
    example.check(server)


@pytest.mark.parametrize(
    "example",
    [
        Example(1, "sh", "false | cat"),
        Example(1, "sh", "echo '{\"a\": 1}'", "json", '{"a": 2}'),
        Example(1, "python", "print('legal')", "text", "illegal"),
    ],
)
def test_a_wrong_example_fails(server, example):
    with pytest.raises(AssertionError):
        example.check(server)


def test_output_may_be_abridged_but_not_altered():
    actual = {"a": [1, 2], "b": "some long text", "c": True}
    assert shows({"a": [1], "b": "some … text"}, actual)
    for altered in ({"a": []}, {"a": [2]}, {"b": "some"}, {"c": 1}, {"d": None}):
        assert not shows(altered, actual)
