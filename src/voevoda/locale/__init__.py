"""Every word that a user reads or may type. A language is a folder of catalogues beside this file."""

from voevoda.locale.catalogue import LANGUAGES, choose_language, system_language
from voevoda.locale.vocabulary import meaning, spellings, term
from voevoda.locale.wording import say, text, worded

__all__ = ["LANGUAGES", "choose_language", "meaning", "say", "spellings", "system_language", "term", "text", "worded"]
