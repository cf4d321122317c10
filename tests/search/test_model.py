"""Search with the model in a folder, missing, or out of reach."""

import os
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import huggingface_hub
import pytest
from huggingface_hub import try_to_load_from_cache

from rulesref.search.embeddings.model import NAME, REVISION, TOKENIZER, WEIGHTS, Loader
from tests.search.orchard import ask
from tests.servers import free_port, serving


def warnings_in(caplog):
    return [record.message for record in caplog.records if "words only" in record.message]


def test_a_folder_can_hold_the_model(orchard, model, settings, tmp_path):
    (tmp_path / "onnx").mkdir()
    for name in (TOKENIZER, WEIGHTS):
        (tmp_path / name).symlink_to(try_to_load_from_cache(NAME, name, revision=REVISION))
    settings.SEARCH_MODEL = str(tmp_path)
    assert ask("pond", mode="best")["mode"] == "best"


@pytest.mark.parametrize(
    ("files", "cause"), [((), "has no tokenizer.json"), ((TOKENIZER, WEIGHTS), "loaded")]
)
def test_a_bad_folder_is_reported_once(orchard, settings, tmp_path, caplog, files, cause):
    (tmp_path / "onnx").mkdir()
    for name in files:
        (tmp_path / name).write_text("not a model")
    settings.SEARCH_MODEL = str(tmp_path)
    replies = [ask("pond", mode="best") for _ in range(2)]
    assert [(reply["mode"], bool(reply["results"])) for reply in replies] == [("words", True)] * 2
    (warning,) = warnings_in(caplog)
    assert cause in warning


@pytest.mark.parametrize("hub_is_sound", [True, False])
def test_a_damaged_file_is_fetched_again(model, tmp_path, monkeypatch, caplog, hub_is_sound):
    sound = {name: try_to_load_from_cache(NAME, name, revision=REVISION) for name in (TOKENIZER, WEIGHTS)}
    damaged = Path(shutil.copy(sound[WEIGHTS], tmp_path))
    with damaged.open("r+b") as file:
        file.seek(5_000_000)
        file.write(b"still a model that loads")
    cached, downloads = sound | {WEIGHTS: str(damaged)}, []

    def download(repository, name, *, revision, force_download):
        downloads.append((name, force_download))
        return sound[name] if hub_is_sound else cached[name]

    monkeypatch.setattr(huggingface_hub, "try_to_load_from_cache", lambda _, name, revision: cached[name])
    monkeypatch.setattr(huggingface_hub, "get_hf_file_metadata", lambda url: None)
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", download)
    assert (Loader("").model(60) is not None) == hub_is_sound
    assert set(downloads) == {(WEIGHTS, True)}
    assert ("checksum" in caplog.text) != hub_is_sound


def test_the_end_of_a_text_of_many_tokens_is_read(model):
    dense, question = "1.2/3; " * 30, model.embed("a walrus on an iceberg")
    with_walrus, without = (model.embed(dense + end) for end in ("The walrus naps on the ice.", "Pay a tax."))
    assert with_walrus @ question > without @ question + 0.1


@pytest.fixture
def silent_hub():
    """A loopback port that takes connections and never answers."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        yield listener


def hub_at(port):
    return {"HF_ENDPOINT": f"http://127.0.0.1:{port}", "NO_PROXY": "127.0.0.1", "no_proxy": "127.0.0.1"}


def mode_of(server, **query):
    return server.client.get("/api/v1/search/", params={"q": "who wins", **query}).json()["mode"]


@pytest.mark.parametrize("hub", ["silent", "refusing"])
def test_a_server_starts_without_the_network(tmp_path, silent_hub, hub):
    port = silent_hub.getsockname()[1] if hub == "silent" else free_port()
    empty_cache = {"HF_HOME": str(tmp_path), "HF_HUB_CACHE": str(tmp_path / "hub")}
    with serving(tmp_path, **hub_at(port), **empty_cache) as server:
        assert [mode_of(server), mode_of(server)] == ["words", "words"]
        assert server.log.count("Searching by words only") == 1


def test_a_cached_model_needs_no_network_and_a_running_server_follows_an_import(tmp_path, model, silent_hub):
    rules = tmp_path / "rules.csv"
    rules.write_text("text\nThe tallest walrus wins.\n")
    with serving(tmp_path, workers=2, **hub_at(silent_hub.getsockname()[1])) as server:
        assert mode_of(server) == "best"
        server.run("import", rules, "--game", "walrus")
        assert mode_of(server, game="walrus") == "best"

        (rule,) = server.client.get("/api/v1/search/?q=tallest walrus&game=walrus").json()["results"]
        headers = server.token() | {"If-Match": server.client.get(rule["url"]).headers["ETag"]}
        server.client.patch(rule["url"], json={"text": "A narwhal wins."}, headers=headers).raise_for_status()
        # New connections doc_freq over both workers.
        for _ in range(10):
            reply = server.client.get("/api/v1/search/?q=narwhal", headers={"Connection": "close"})
            assert reply.json()["results"][0]["text"] == "A narwhal wins."
    with pytest.raises(BlockingIOError):
        silent_hub.accept()


def test_compiling_whoosh_prints_no_warnings(tmp_path):
    def printed(imports):
        env = os.environ | {"PYTHONPYCACHEPREFIX": str(tmp_path), "PYTHONDONTWRITEBYTECODE": "1"}
        return subprocess.run(
            [sys.executable, "-c", f"import {imports}"], env=env, capture_output=True
        ).stderr

    assert b"SyntaxWarning" in printed("whoosh.codec.whoosh3")
    assert printed("rulesref.search, whoosh.codec.whoosh3") == b""
