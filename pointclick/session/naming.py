"""Names as sentences need them: with an article, and in whichever form a blank asks for."""

from pointclick.engine.scope import worded
from pointclick.engine.state import State
from pointclick.session.language import Language, Phrase
from pointclick.story.world import Story


class Naming:
    def __init__(self, story: Story, language: Language) -> None:
        self._story = story
        self._language = language

    def bare(self, name: str, state: State) -> Phrase:
        """A form that the name does not give for itself follows the language's rule."""
        own, plain = self._story.name_forms.get(name, {}), worded(name, self._story, state)
        return Phrase(
            lambda form: (
                worded(own[form], self._story, state)
                if form in own
                else self._language.by_rule(plain, form)
            )
        )

    def the(self, name: str, state: State) -> Phrase:
        return self._language.the(self.bare(name, state))
