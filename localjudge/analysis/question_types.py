"""Sorts English questions by their question word. Other languages come out as `other`."""

import re

_AUXILIARY = (
    r"(?:am|is|are|was|were|do|does|did|has|have|had|could|should|would|must|need)(?:n['’]t)?"
    r"|can(?:not|['’]t)?|will|won['’]t|shall|may|might"
)
_SUBJECT = r"(?:i|we|you|he|she|it|they|my|our|your|the|an?|this|there|someone|\w+ing)\b"
_QUESTION_WORDS = {
    "why": r"why|how come",
    "how much": r"how (?:much|many|long|often|far|old|big|large|soon|fast)",
    "how": r"how",
    "when": rf"when(?! {_SUBJECT})",  # not "When I log in, ..."
    "where": r"where",
    "who": r"who(?:m|se)?",
    "which": r"which",
    "what": r"what",
}
_OPENINGS = _QUESTION_WORDS | {
    "request": r"list|explain|describe|tell|show|give|write|summari[sz]e|compare|name|define|translate|help|provide",
    "yes/no": _AUXILIARY,
}
_TYPES = list(_OPENINGS)
_COURTESY = r"(?:(?:and|but|so|also|please|(?:can|could|would) you(?= (?:please|tell|explain|show|list|help|give))) )*"
_INDIRECT = r"(?:(?:tell me|show me|explain|do you know) )?"


def _any_of(patterns: dict[str, str]) -> str:
    return "(?:" + "|".join(f"({pattern})" for pattern in patterns.values()) + r")\b"


_opening = re.compile(rf"[\s\"'“(*-]*{_COURTESY}{_INDIRECT}{_any_of(_OPENINGS)}")
_question_word = re.compile(rf"\b{_any_of(_QUESTION_WORDS)}")
_sentence_end = re.compile(r"[.!]\s+|\n")
_clause_end = re.compile(r"[,;:]")
LONGEST_SEARCHED = 1000


def question_type(question: str | None) -> str:
    """The type of the first thing asked, looking past background sentences and opening clauses."""
    text, mark, _ = (question or "").partition("?")
    text = (text[-LONGEST_SEARCHED:] if mark else text[:LONGEST_SEARCHED]).lower()
    sentences = _sentence_end.split(text) if "." in text or "!" in text or "\n" in text else [text]
    for sentence in reversed(sentences) if mark else sentences:
        found = (
            _opening.match(sentence)
            or next(filter(None, map(_opening.match, _clause_end.split(sentence))), None)
            or (mark and _question_word.search(sentence))
        )
        if found and found.lastindex:
            return _TYPES[found.lastindex - 1]
    return "other"
