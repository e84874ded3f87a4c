"""A guess at a text's language: enough to pick the sentence splitter's abbreviations and a prompt's cue."""

import re

COMMON_WORDS = {
    "en": "the and is of to you it for are with that can your this not be on in a",
    "de": "der die das und ist nicht sie ich du zu den dem mit ein eine für auf von im am um bis nach wird sind auch",
    "es": "el los las y es que en por para con una del se su al lo no un de la puede puedes está más",
    "fr": "le les et est des du vous pour une dans pas au sur ce il je ne de la un en à sont votre",
}
VOCABULARIES = {language: frozenset(words.split()) for language, words in COMMON_WORDS.items()}
KANA = re.compile("[\u3040-\u30ff]")
HAN = re.compile("[\u4e00-\u9fff]")
WORD = re.compile(r"[\u3040-\u30ff\u4e00-\u9fff]|[^\W_]+")
SAMPLE_CHARACTERS = 400


def language_of(text: str) -> str:
    sample = text[:SAMPLE_CHARACTERS]
    words = sample.lower().split()
    if not sample.isascii() and len(HAN.findall(sample)) + len(KANA.findall(sample)) > len(words) / 2:
        return "ja" if KANA.search(sample) else "zh"
    return max(VOCABULARIES, key=lambda language: len(VOCABULARIES[language].intersection(words)))
