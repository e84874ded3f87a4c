"""The server engine against a mock on loopback that misbehaves. test_contract.py has a real `vllm serve`."""

import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from types import SimpleNamespace

import pytest

from localjudge.engines import server
from localjudge.engines.protocol import Branch, Prompt, Writing
from localjudge.errors import ModelError

pytestmark = pytest.mark.model  # the tokenizer is a real one

DIGIT = Prompt("Say", (" one",), writing=Writing(":", "[0-9]", 4))


@pytest.fixture
def mock(prompter, monkeypatch):
    state = SimpleNamespace(failures=0, completions=0, text="7", shift=0)

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.reply(200, {"data": [{"id": "judge", "root": "some/Model"}]})

        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            if self.path == "/tokenize":
                return self.reply(200, {"tokens": [n + state.shift for n in prompter.tokenizer.encode(body["prompt"])]})
            state.completions += 1
            choice = {"text": state.text, "finish_reason": "stop", "logprobs": {"top_logprobs": [{"token_id:5": -1}]}}
            return self.reply(503 if state.completions <= state.failures else 200, {"choices": [choice]})

        def reply(self, status, body):
            self.send_response(status)
            self.end_headers()
            self.wfile.write(json.dumps(body).encode())

        def log_message(self, *_):
            pass

    monkeypatch.setattr(server, "RETRIES", server.RETRIES.new(backoff_factor=0))
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as listening:
        Thread(target=listening.serve_forever, args=[0.01], daemon=True).start()
        state.connect = lambda model="some/model": server.ServerEngine(
            f"http://127.0.0.1:{listening.server_port}/v1", model, prompter
        )
        yield state
        listening.shutdown()


def test_a_busy_server_is_retried(mock):
    mock.failures = 3
    assert mock.connect().run([DIGIT])[0].text == "7"


def test_retries_are_bounded(mock):
    mock.failures = 100
    with pytest.raises(ModelError, match="503"):
        mock.connect().run([DIGIT])
    assert mock.completions == 5


def test_a_server_that_ignores_constraints_is_refused(mock):
    mock.text = "Sure!"
    with pytest.raises(ModelError, match="ignores `structured_outputs`"):
        mock.connect().run([DIGIT])
    with pytest.raises(ModelError, match="ignores `logprob_token_ids`"):
        mock.connect().run([Prompt("Say", (" one",), (Branch(1, "?", ("yes", "no")),))])


def test_a_server_with_another_model_is_refused(mock):
    with pytest.raises(ModelError, match="runs judge, not other/name"):
        mock.connect("other/name")
    mock.shift = 1
    with pytest.raises(ModelError, match="tokenizer"):
        mock.connect()
