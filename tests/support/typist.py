"""A player with no window."""

from pointclick.parser.phrasings import first_wording
from pointclick.session.files import user_home
from pointclick.session.opening import open_session
from pointclick.session.status import status_of
from pointclick.session.typed_lines import TypedLines


class Typist:
    """Plays through the session alone. Its attributes are the keys of `text --json`."""

    def __init__(self, folder, seed=0, lang="en"):
        self.session = open_session(folder, user_home(), seed, lang)
        self.typed_lines = TypedLines(self.session)
        self.reply = self.session.begin()

    def type(self, *lines):
        """Returns what the last line brought, as one text."""
        for line in lines:
            self.reply = self.typed_lines.run(line)
        return "\n".join(self.text)

    def follow_hints(self, most=1000):
        for _ in range(most):
            self.type(first_wording(self.session.language.grammar.meta_commands["hint"]))
            if self.hint is None:
                return
            self.type(self.hint)

    def __getattr__(self, key):
        return getattr(status_of(self.session, self.reply), key)
