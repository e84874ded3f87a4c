"""A chat log gives one sample for each exchange."""

import json

import pytest

from localjudge.archive.samples import samples_from_rows
from localjudge.records import Turn

TOOL_CALL = {"role": "assistant", "content": None, "tool_calls": [{"id": "1"}]}


def user(content):
    return {"role": "user", "content": content}


def assistant(content):
    return {"role": "assistant", "content": content}


def samples(*messages, **columns):
    return list(samples_from_rows([{"messages": list(messages), **columns}]))


def test_follow_up_carries_the_earlier_turns():
    system = {"role": "system", "content": "Be brief."}
    log = [
        system,
        assistant("Hello."),
        user("Red?"),
        assistant("Yes."),
        user("And"),
        user("in blue?"),
        assistant("No."),
    ]
    first, second = samples(*log, id="c", team="shop")
    assert (first.id, first.question, first.answer, first.meta) == ("c:1", "Red?", "Yes.", {"team": "shop"})
    assert (second.id, second.question, second.answer) == ("c:2", "And\n\nin blue?", "No.")
    assert second.history == (Turn("assistant", "Hello."), Turn("user", "Red?"), Turn("assistant", "Yes."))


@pytest.mark.parametrize(
    "row",
    [
        {"messages": [user("Why?"), TOOL_CALL, {"role": "tool", "content": "data"}, assistant("So.")]},
        {"messages": json.dumps([user("Why?"), assistant("So.")])},
        {"conversations": [{"from": "human", "value": "Why?"}, {"from": "gpt", "value": "So."}]},
        {"user_input": [{"type": "human", "content": "Why?"}, {"type": "ai", "content": "So."}]},
        {"prompt": "Why?", "messages": [user("Why?"), assistant("So.")]},
        {"messages": [user("Earlier?"), assistant("Yes."), user("Why?")], "response": assistant("So.")},
        {"question": "Why?", "answer": "So.", "messages": 12},
        {
            "messages": [
                user([{"type": "image_url", "image_url": {"url": "x"}}, {"type": "text", "text": "Why?"}]),
                assistant([{"type": "tool_use", "name": "search"}]),
                user([{"type": "tool_result", "content": "data"}]),
                assistant([{"type": "thinking", "text": "Hmm."}, {"type": "text", "text": "So."}]),
            ]
        },
    ],
)
def test_shapes_of_one_exchange(row):
    assert [(s.question, s.answer, s.error, s.skipped) for s in samples_from_rows([row])] == [
        ("Why?", "So.", None, False)
    ]


def test_turns_with_nothing_to_judge_are_skipped_but_an_empty_reply_is_judged():
    image = [{"type": "image_url"}]
    found = samples(
        user("Book it."), TOOL_CALL, user(image), assistant("A cat."), user("So?"), assistant(""), user("Bye")
    )
    assert [(sample.skipped, sample.error) for sample in found] == [
        (True, None),
        (True, None),
        (False, None),
        (True, None),
    ]


def test_null_reply_is_an_error_of_its_exchange_alone():
    found = samples(user("Why?"), assistant(None), user("How?"), assistant("So."))
    assert [sample.error for sample in found] == ["row 1: the answer is null.", None]


@pytest.mark.parametrize(
    ("messages", "cause"),
    [
        (None, "not a list of messages"),
        ("text", "not a list of messages"),
        ([assistant("Hello.")], "no message from the user"),
        (["Why?"], "message 1 of the chat"),
        ([user("Why?"), {"role": "helpdesk", "content": "So."}], "message 2 of the chat"),
        ([{"role": "user", "body": "Why?"}, assistant("So.")], "message 1 of the chat"),
    ],
)
def test_row_that_is_no_chat_is_an_error_row(messages, cause):
    rows = [{"messages": [user("Why?"), assistant("So.")]}, {"messages": messages}]
    assert cause in list(samples_from_rows(rows))[1].error
