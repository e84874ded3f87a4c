"""The engine for a shared `vllm serve`."""

import os
import re
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import urllib3

from localjudge.engines.completions import Completion, CompletionEngine, Request
from localjudge.engines.tokens import Prompter
from localjudge.errors import ModelError

CONCURRENT_REQUESTS = 64
RETRIES = urllib3.Retry(
    4, backoff_factor=0.5, status_forcelist=(429, 500, 502, 503, 504), allowed_methods=None, redirect=False
)
TIMEOUT = urllib3.Timeout(connect=5, read=600)
TOKENIZER_SAMPLE = "Is the 2nd Zürich café's menu relevant? 是的。"


class ServerEngine(CompletionEngine):
    def __init__(self, url: str, model: str, prompter: Prompter) -> None:
        super().__init__(prompter)
        self._url = url.rstrip("/").removesuffix("/v1")
        key = os.environ.get("VLLM_API_KEY")
        self._http = urllib3.PoolManager(
            maxsize=CONCURRENT_REQUESTS,
            retries=RETRIES,
            timeout=TIMEOUT,
            headers={"Authorization": f"Bearer {key}"} if key else {},
        )
        served = self._call("/v1/models").get("data") or []
        matching = [entry for entry in served if _is_named(entry, model)]
        if not matching:
            names = ", ".join(entry["id"] for entry in served) or "no model"
            raise ModelError(f"The server runs {names}, not {model}. Give --model the one that it runs.")
        self._model = matching[0]["id"]
        prompter.context = min(prompter.context, matching[0].get("max_model_len") or prompter.context)
        theirs = self._call(
            "/tokenize", {"model": self._model, "prompt": TOKENIZER_SAMPLE, "add_special_tokens": False}
        )
        if theirs.get("tokens") != prompter.tokenizer.encode(TOKENIZER_SAMPLE, add_special_tokens=False):
            raise ModelError(f"The server's tokenizer is not that of {model}. Give --model the one that it runs.")

    def close(self) -> None:
        self._http.clear()

    def _complete(self, requests: Sequence[Request]) -> list[Completion]:
        with ThreadPoolExecutor(CONCURRENT_REQUESTS) as pool:
            return list(pool.map(self._complete_one, requests))

    def _complete_one(self, request: Request) -> Completion:
        body: dict[str, Any] = {
            "model": self._model,
            "prompt": request.tokens,
            "max_tokens": request.max_tokens,
            "temperature": 0,
            "repetition_penalty": 1,
        }
        if request.pattern:
            body["structured_outputs"] = {"regex": request.pattern}
        else:
            body |= {"logprobs": 1, "logprob_token_ids": request.label_tokens, "return_tokens_as_token_ids": True}
        reply = self._call("/v1/completions", body)
        choice, usage = reply["choices"][0], reply.get("usage") or {}
        top = ((choice.get("logprobs") or {}).get("top_logprobs") or [{}])[0]
        logprobs = {int(name[9:]): value for name, value in top.items() if name.startswith("token_id:")}
        cut_off = choice["finish_reason"] == "length"
        if request.pattern:
            obeyed = cut_off or re.fullmatch(request.pattern, choice["text"]) is not None
        else:
            obeyed = set(request.label_tokens or ()) <= set(logprobs)
        if not obeyed:
            field = "structured_outputs" if request.pattern else "logprob_token_ids"
            raise ModelError(f"The server ignores `{field}`, so its verdicts cannot be used. Run vLLM 0.36 or later.")
        cached = (usage.get("prompt_tokens_details") or {}).get("cached_tokens") or 0
        return Completion(logprobs, choice["text"], cut_off, cached, usage.get("completion_tokens", 0))

    def _call(self, path: str, body: dict[str, Any] | None = None) -> Any:
        try:
            response = self._http.request("POST" if body else "GET", self._url + path, json=body, redirect=False)
            if response.status == 200:
                return response.json()
            problem = f"status {response.status}, {response.data[:300].decode(errors='replace')}"
        except (urllib3.exceptions.HTTPError, ValueError) as error:
            problem = str(getattr(error, "reason", error))
        raise ModelError(
            f"No usable reply from {self._url}{path}: {problem}\n"
            "Check that `vllm serve` runs at --server-url, and set VLLM_API_KEY if it wants a key."
        )


def _is_named(entry: dict[str, Any], model: str) -> bool:
    """By hub id, by a folder of the same name, or by a folder in the Hugging Face cache."""
    wanted = model.rstrip("/").rpartition("/")[2].lower()
    return any(wanted in re.split("/|--", str(entry.get(field)).lower()) for field in ("id", "root"))
