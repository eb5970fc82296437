"""What Tab can finish a line with: verbs, and the names of what is in sight."""

from pointclick.engine import scope
from pointclick.engine.state import State
from pointclick.parser.grammar import Grammar, words_of
from pointclick.parser.phrasings import first_wording
from pointclick.story.world import Story


def completions(line: str, story: Story, grammar: Grammar, state: State) -> list[str]:
    """Whole lines. The last word is finished, with the rest of the name that it is part of."""
    before, space, stub = line.rpartition(" ")
    before, elided, stub = (before + space, *_after_apostrophe(stub))
    if before.strip():
        names = [scope.worded(each.name, story, state) for each in scope.in_reach(story, state)]
        pieces = [name.replace("’", "’ ").replace("'", "' ").split() for name in names]
        endings = [
            " ".join(piece[start:]).replace("’ ", "’").replace("' ", "'")
            for piece in pieces
            for start in range(len(piece))
        ]
    else:
        lists = (*grammar.verbs.values(), *grammar.meta_commands.values(), grammar.switch)
        endings = [first_wording(phrases).partition(" ")[0] for phrases in lists if phrases]
    typed = " ".join(words_of(stub))
    fitting = (each for each in endings if " ".join(words_of(each)).startswith(typed))
    return sorted({before + elided + each for each in fitting})


def _after_apostrophe(word: str) -> tuple[str, str]:
    cut = max(word.rfind("'"), word.rfind("’")) + 1
    return word[:cut], word[cut:]
