"""Cuts a chat log into exchanges: what the user said, and what the assistant said back."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from localjudge.errors import InputError
from localjudge.records import Turn

ROLE_KEYS = ("role", "from", "type")
CONTENT_KEYS = ("content", "value", "text", "parts", "refusal")
USERS = ("user", "human", "customer")
ASSISTANTS = ("assistant", "ai", "gpt", "model", "bot", "agent")
TOOL_CALLS = ("tool_calls", "function_call", "tool_use", "tool_call", "functionCall")
TOOL_RESULTS = ("tool_result", "function_response", "functionResponse")
TEXT_PARTS = ("text", "input_text", "output_text", "refusal")
TURNS_KEPT = 4


@dataclass
class Exchange:
    history: tuple[Turn, ...]
    asked: list[str] = field(default_factory=list)
    replies: list[str] = field(default_factory=list)
    calls_tool: bool = False

    @property
    def question(self) -> str:
        return "\n\n".join(filter(None, self.asked))

    @property
    def answer(self) -> str | None:
        """None where the log ends before a reply, or the reply is only a tool call."""
        text = "\n\n".join(filter(None, self.replies))
        return text if text.strip() or (self.replies and not self.calls_tool) else None


def is_transcript(value: Any) -> bool:
    return isinstance(value, list) and any(_role(message) in USERS + ASSISTANTS for message in value)


def exchanges(messages: list[Any]) -> Iterator[Exchange]:
    """Consecutive messages of one side are joined. System prompts and tool results are left out."""
    current = Exchange(())
    for message in messages:
        role = _role(message)
        if role in USERS and (text_of(message) or not _holds(message, TOOL_RESULTS)):
            if current.replies:
                if current.asked:
                    yield current
                turns = (*current.history, Turn("user", current.question), Turn("assistant", current.answer or ""))
                current = Exchange(tuple(turn for turn in turns if turn.text)[-TURNS_KEPT:])
            current.asked.append(text_of(message))
        elif role in ASSISTANTS:
            current.replies.append(text_of(message))
            current.calls_tool |= _holds(message, TOOL_CALLS)
        elif not role:
            raise InputError("a message of the chat has no role")
    if current.asked:
        yield current


def is_message(value: Any) -> bool:
    return bool(_role(value)) and any(key in value for key in CONTENT_KEYS)


def text_of(value: Any) -> str:
    """The text of a message, of its content or of one part. Images, reasoning and tool calls have none."""
    if isinstance(value, list):
        return "\n".join(filter(None, (text_of(part) for part in value if _is_text(part))))
    if isinstance(value, dict):
        return text_of(_content(value))
    return "" if value is None else str(value)


def _role(message: Any) -> str:
    keys = ROLE_KEYS if isinstance(message, dict) else ()
    return next((message[key].lower() for key in keys if isinstance(message.get(key), str)), "")


def _content(message: dict[str, Any]) -> Any:
    return next((message[key] for key in CONTENT_KEYS if message.get(key) is not None), None)


def _is_text(part: Any) -> bool:
    return not isinstance(part, dict) or ((part.get("type") or "text") in TEXT_PARTS and not part.get("thought"))


def _holds(message: dict[str, Any], kinds: tuple[str, ...]) -> bool:
    content = _content(message)
    parts = [message, *(part for part in content if isinstance(part, dict))] if isinstance(content, list) else [message]
    return any(part.get("type") in kinds or any(map(part.get, kinds)) for part in parts)
