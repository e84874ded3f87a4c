"""Cuts a message into its questions where its own words show the cuts, which saves the judge from writing them out."""

import re

from localjudge.metrics.language import WORD
from localjudge.metrics.statements import split_answer

QUESTION_MARKS = ("?", "？")
SHORTEST_CLAUSE = 3  # words; "and when?" means nothing by itself
CLOSING = re.compile(r" ?[?.!？]{1,3}\Z")
REQUESTS = "tell me|explain|describe|define|suggest|recommend|give|list|show|say|name|write|draft|walk me"
# For each language's words for "and": question words, and verbs, which begin a question only after a comma.
OPENERS = {
    "and|also|plus": (
        r"(?:(?:in|on|at|to|by|for|from|with) )?(?:what|which|whom?|whose|when|where|why|how)|whats|wheres|tell me",
        f"is|are|was|were|am|do|does|did|can|could|will|would|should|may|must|has|have|{REQUESTS}",
    ),
    "und": (
        r"(?:(?:ab|bis|bis zu|aus|in|an|mit|für) )?"
        r"(?:was|wie|wer|wen|wem|wann|warum|wo|wohin|woher|womit|welche[mnrs]?)",
        "ist|sind|kann|können|muss|müssen|darf|gibt|wird|werden|hat|haben|brauche",
    ),
    "y": (
        r"¿?(?:(?:a|de|en|con|por|hasta) )?(?:qué|quién(?:es)?|cuál(?:es)?|cuándo|cuánt[oa]s?|cómo|dónde)",
        "¿?(?:es|son|hay|puedo|puede|se|tengo|necesito)",
    ),
    "et": (
        r"(?:(?:à|de|en|dans|pour) )?(?:quel(?:le)?s?|quand|comment|combien|pourquoi|où|quoi|que faire|qu.est-ce)",
        r"que|qui|\w{1,20}-(?:t-)?(?:je|ce|il|elle|on|vous)",
    ),
}
JOINT = re.compile(
    "|".join(
        rf"{comma}(?: (?:{joining})){{1,2}} (?=(?:{opening})\b)"
        for joining, (asking, verbs) in OPENERS.items()
        for comma, opening in (("[,;]?", asking), ("[,;]", verbs))
    ),
    re.IGNORECASE,
)
AFTER_QUESTION = re.compile(r"(?<=\w\?) (?=\w)")  # before a small letter, the sentence splitter does not cut
QUESTION_WORDS = "|".join(asking for asking, _ in OPENERS.values())
ASKING = re.compile(  # with no question mark: a request, or a question that was left without any stop
    rf"(?:(?:and|also|then|please|kindly),? )*(?:(?:{REQUESTS})\b|(?:{QUESTION_WORDS}) .*\w\Z)"
    r"|(?:i|we)\b[^.]{0,20} (?:need|like|want) to know\b",
    re.IGNORECASE,
)
TELLING = re.compile(  # "I fly on Monday" is background, unless a question follows a comma or begins with its own word
    rf"(?:i|we|my|our|ich|wir|meine?|unsere?|mis?|tengo|estoy|soy|je|j|nous|mon|ma|mes)\b"
    rf"(?!.*(?:[,:;]|\b(?:if|whether|{QUESTION_WORDS})\b))",
    re.IGNORECASE,
)
# Chinese joins its questions with a bare comma, so each side must hold a question word.
CHINESE_ASKING = re.compile(r"[吗哪几谁]|什么|怎[么样]|如何|是否|多[少久长大远]|(.)不\1")


def own_questions(message: str) -> list[str]:
    """A sentence that asks nothing stays with the next question, or else the last, so no request goes unjudged."""
    questions, waiting = list[str](), list[str]()
    for sentence in (each for span in split_answer(message) for each in AFTER_QUESTION.split(span.text)):
        clauses = _clauses(sentence)
        waiting.append(clauses[0])
        if len(clauses) > 1 or sentence.endswith(QUESTION_MARKS) or ASKING.match(sentence):
            questions += [" ".join(waiting), *clauses[1:]]
            waiting = []
    return [*questions[:-1], " ".join([*questions[-1:], *waiting])]


def _clauses(sentence: str) -> list[str]:
    clauses = sentence.split("，")
    if len(clauses) == 1 or not all(map(CHINESE_ASKING.search, clauses)):
        clauses = JOINT.split(sentence)
    if TELLING.match(clauses[0]) or any(len(WORD.findall(clause)) < SHORTEST_CLAUSE for clause in clauses):
        return [sentence]
    closing = found[0] if (found := CLOSING.search(sentence)) else ""
    for number in range(1, len(clauses)):
        later = clauses[number].removeprefix("¿")
        clauses[number - 1] += closing
        clauses[number] = "¿" * ("¿" in sentence) + later[0].upper() + later[1:]
    return clauses
