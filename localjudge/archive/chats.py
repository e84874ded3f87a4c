"""Cuts a chat log into exchanges: what the user said, and what the assistant said back."""

from dataclasses import dataclass, field
from typing import Any

from localjudge.archive.rows import BrokenRowError
from localjudge.records import HISTORY_TURNS, Turn

ROLE_KEYS = ("role", "from", "type")
CONTENT_KEYS = ("content", "value", "text", "parts", "refusal")
USERS = ("user", "human", "customer")
ASSISTANTS = ("assistant", "ai", "gpt", "model", "bot", "agent")
NOT_SPOKEN = ("system", "developer", "tool", "function", "ipython", "observation", "reasoning", "function_call_output")
TOOL_CALLS = ("tool_calls", "function_call", "tool_use", "tool_call", "functionCall")
TOOL_RESULTS = ("tool_result", "function_response", "functionResponse")
TEXT_PARTS = ("text", "input_text", "output_text", "refusal")


@dataclass
class Exchange:
    history: tuple[Turn, ...]
    asked: list[str] = field(default_factory=list)
    replies: list[str | None] = field(default_factory=list)  # None where the content is null
    calls_tool: bool = False

    @property
    def question(self) -> str:
        return "\n\n".join(filter(None, self.asked))

    @property
    def answer(self) -> str | None:
        texts = [reply for reply in self.replies if reply is not None]
        return "\n\n".join(filter(None, texts)) if texts else None

    @property
    def has_nothing_to_judge(self) -> bool:
        """The user sent no text, the log ends before a reply, or the reply is only a tool call."""
        return not self.question.strip() or not self.replies or (self.calls_tool and not (self.answer or "").strip())


def is_transcript(value: Any) -> bool:
    return isinstance(value, list) and any(_role(message) in USERS + ASSISTANTS for message in value)


def exchanges(messages: Any) -> list[Exchange]:
    """Consecutive messages of one side are joined. System prompts and tool results are left out."""
    if not isinstance(messages, list):
        raise BrokenRowError("the chat is not a list of messages")
    found = [Exchange(())]
    for number, message in enumerate(messages, 1):
        role, current = _role(message), found[-1]
        if role in NOT_SPOKEN or (role in USERS and _holds(message, TOOL_RESULTS) and not text_of(message)):
            continue
        calls_tool = bool(role) and _holds(message, TOOL_CALLS)
        if not calls_tool and not (role in USERS + ASSISTANTS and is_message(message)):
            raise BrokenRowError(f"message {number} of the chat needs content, and a role such as user or assistant")
        if role not in USERS:
            current.replies.append(None if _content(message) is None else text_of(message))
            current.calls_tool |= calls_tool
            continue
        if current.replies:
            turns = (*current.history, Turn("user", current.question), Turn("assistant", current.answer or ""))
            found.append(Exchange(tuple(turn for turn in turns if turn.text)[-HISTORY_TURNS:]))
        found[-1].asked.append(text_of(message))
    if not found[-1].asked:
        raise BrokenRowError("the chat has no message from the user")
    return [exchange for exchange in found if exchange.asked]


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
    return next((message[key].strip().lower() for key in keys if isinstance(message.get(key), str)), "")


def _content(message: dict[str, Any]) -> Any:
    return next((message[key] for key in CONTENT_KEYS if message.get(key) is not None), None)


def _is_text(part: Any) -> bool:
    return not isinstance(part, dict) or ((part.get("type") or "text") in TEXT_PARTS and not part.get("thought"))


def _holds(message: dict[str, Any], kinds: tuple[str, ...]) -> bool:
    content = _content(message)
    parts = [message, *(part for part in content if isinstance(part, dict))] if isinstance(content, list) else [message]
    return any(part.get("type") in kinds or any(map(part.get, kinds)) for part in parts)
