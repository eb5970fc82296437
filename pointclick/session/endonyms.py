"""What languages call themselves, for one that a game has a translation of and no interface."""

from pointclick.story.languages import lineage

_NAMES = """
ar العربية · bg Български · bn বাংলা · ca Català · cs Čeština · cy Cymraeg · da Dansk · de Deutsch ·
el Ελληνικά · en English · eo Esperanto · es Español · et Eesti · eu Euskara · fa فارسی · fi Suomi ·
fr Français · ga Gaeilge · he עברית · hi हिन्दी · hr Hrvatski · hu Magyar · id Indonesia ·
is Íslenska · it Italiano · ja 日本語 · ko 한국어 · lt Lietuvių · lv Latviešu · nb Norsk ·
nl Nederlands · pl Polski · pt Português · ro Română · ru Русский · sk Slovenčina · sl Slovenščina ·
sr Српски · sv Svenska · sw Kiswahili · th ไทย · tr Türkçe · uk Українська · vi Tiếng Việt · zh 中文
"""
_ENDONYMS = dict(each.strip().split(" ", 1) for each in _NAMES.split("·"))


def endonym(code: str) -> str:
    """Such as `Português (BR)`. Failing that, the code."""
    name, region = _ENDONYMS.get(lineage(code)[-1]), code.partition("_")[2].upper()
    return code if name is None else f"{name} ({region})" if region else name
