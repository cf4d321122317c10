"""The sentence model: where it comes from, and turning a text into a vector."""

import hashlib
import logging
import threading
import time
from functools import cache
from pathlib import Path

import numpy as np
from django.conf import settings
from numpy.typing import NDArray

from rulesref.search.files import fingerprint
from rulesref.search.signals import embedding_question

Floats = NDArray[np.float32]

NAME = "Xenova/all-MiniLM-L6-v2"
TOKENIZER, WEIGHTS = "tokenizer.json", "onnx/model_quantized.onnx"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
SHA256 = {
    TOKENIZER: "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
    WEIGHTS: "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
}
MOST_TOKENS = 160
HUB_PATIENCE = 5
"""Seconds for the hub to answer at all."""

_ONES, _ZEROS = np.ones((1, MOST_TOKENS), np.int64), np.zeros((1, MOST_TOKENS), np.int64)

logger = logging.getLogger(__name__)


class Model:
    def __init__(self, tokenizer: Path, weights: Path) -> None:
        # Imported late: commands that never rank by meaning should not pay for them.
        import onnxruntime
        from tokenizers import Tokenizer

        self._tokenizer = Tokenizer.from_file(str(tokenizer))
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(weights, options, ["CPUExecutionProvider"])
        self.embed("A model of another shape fails here, and not in a search.")
        self.version = fingerprint(tokenizer, weights) + f"parts of {MOST_TOKENS}".encode()

    def embed(self, text: str) -> Floats:
        """A unit vector of the whole text. One of over MOST_TOKENS is read in equal parts."""
        first, *tokens, last = self._tokenizer.encode(text).ids
        parts = -(-len(tokens) // (MOST_TOKENS - 2))
        if parts <= 1:
            return _unit(self._summed([first, *tokens, last]))
        step = -(-len(tokens) // parts)
        runs = ([first, *tokens[start : start + step], last] for start in range(0, len(tokens), step))
        return _unit(np.add.reduce([self._summed(run) for run in runs]))

    def _summed(self, tokens: list[int]) -> Floats:
        """Texts go one by one, since a quantised batch changes each member's result."""
        count = len(tokens)
        inputs = {
            "input_ids": np.array([tokens]),
            "attention_mask": _ONES[:, :count],
            "token_type_ids": _ZEROS[:, :count],
        }
        summed: Floats = self._session.run(None, inputs)[0][0].sum(axis=0)
        return summed

    def embed_question(self, wordings: tuple[str, ...]) -> Floats:
        """One vector for several wordings of a question."""
        embedding_question.send(Model)
        if len(wordings) == 1:
            return self.embed(wordings[0])
        return _unit(np.add.reduce([self.embed(wording) for wording in wordings]))


def _unit(vector: Floats) -> Floats:
    return vector / np.float32(np.linalg.norm(vector))


def _is_intact(path: Path, name: str) -> bool:
    try:
        return hashlib.sha256(path.read_bytes()).hexdigest() == SHA256[name]
    except OSError:
        return False


class Loader:
    """Fetches and loads on a thread of its own, so that every wait for the network has an end."""

    def __init__(self, source: str) -> None:
        self._source = source
        self._model: Model | None = None
        self._started = time.monotonic()
        self._warned = False
        self._reached, self._fetched, self._finished = (threading.Event() for _ in range(3))
        threading.Thread(target=self._load, name="model", daemon=True).start()

    def model(self, patience: float) -> Model | None:
        """The model, unless it failed or its download is not done `patience` seconds after it began."""
        if self._finished.is_set():
            return self._model
        if not self._reached.wait(self._left(min(patience, HUB_PATIENCE))):
            self._warn("the model hub has not answered yet")
        elif not self._fetched.wait(self._left(patience)):
            self._warn("the model is still downloading")
        else:
            self._finished.wait()
        return self._model

    def _left(self, seconds: float) -> float:
        return max(0.0, self._started + seconds - time.monotonic())

    def _load(self) -> None:
        try:
            files = self._in_folder() if self._source else self._from_hub()
            self._reached.set()
            self._fetched.set()
            self._model = Model(*files)
        except Exception as error:  # The hub's client, tokenizers and onnxruntime share no narrower class.
            cause = str(error).partition("\n")[0] or type(error).__name__
            self._warn(f"the model could not be loaded ({cause})")
        finally:
            for event in (self._reached, self._fetched, self._finished):
                event.set()

    def _in_folder(self) -> tuple[Path, Path]:
        folder = Path(self._source).expanduser()
        for name in (TOKENIZER, WEIGHTS):
            if not (folder / name).is_file():
                raise FileNotFoundError(f"{folder} has no {name}")
            if not _is_intact(folder / name, name):
                logger.warning("%s differs from the file of %s that search is tuned to.", folder / name, NAME)
        return folder / TOKENIZER, folder / WEIGHTS

    def _from_hub(self) -> tuple[Path, Path]:
        import huggingface_hub as hub

        def fetched(name: str) -> Path:
            cached = hub.try_to_load_from_cache(NAME, name, revision=REVISION)
            if isinstance(cached, str) and _is_intact(Path(cached), name):
                return Path(cached)
            # Unlike a download, this fails at once when there is no network.
            hub.get_hf_file_metadata(hub.hf_hub_url(NAME, name, revision=REVISION))
            self._reached.set()
            # A damaged copy may also sit among the cache's blobs, so the second try never uses the cache.
            for force in (isinstance(cached, str), True):
                path = Path(hub.hf_hub_download(NAME, name, revision=REVISION, force_download=force))
                if _is_intact(path, name):
                    return path
            raise ValueError(f"the hub's {name} does not have the expected checksum")

        return fetched(TOKENIZER), fetched(WEIGHTS)

    def _warn(self, cause: str) -> None:
        if not self._warned:
            self._warned = True
            logger.warning(
                "Searching by words only: %s. RULESREF_MODEL can name a folder with %s.", cause, NAME
            )


_loader = cache(Loader)
_starting = threading.Lock()


def current_model(patience: float) -> Model | None:
    if settings.SEARCH_MODEL.lower() == "off":
        return None
    with _starting:
        loader = _loader(settings.SEARCH_MODEL)
    return loader.model(patience)
