"""Where a line, its answers and any passing remark go, and their drawing."""

from pygame import Rect

from pointclick.desktop.play import choices
from pointclick.desktop.play.clearance import bodies_in, clearest, covering, faces_in
from pointclick.desktop.play.speech_panel import PORTRAIT_JUTS, draw_on_panel, draw_overhead
from pointclick.desktop.play.theatre import Theatre
from pointclick.desktop.shell import Shell
from pointclick.desktop.typesetting import continued, draw_lines, pages_of, widest
from pointclick.performance.tableau import Line, Tableau
from pointclick.render.fonts import Font
from pointclick.render.painter import WHOLE_SCREEN, Painter
from pointclick.render.room_view import RoomView

_WIDEST_TEXT, _WIDEST_OVERHEAD = 740, 520
_LINES_A_PAGE, _REMARK_LINES_A_PAGE = 3, 10
_DOCKS = ("midtop", "midbottom", "topleft", "topright", "bottomleft", "bottomright")
# Clear of the buttons that stay in the corners while people talk.
_TOP = Rect(148, 10, 1122, 0)
_BOTTOM = Rect(10, 712, 1132, 0)
_ABOVE_THE_BAG = Rect(10, 632, 1260, 0)
_TUCKED_UNDER, _BESIDE_A_PORTRAIT = 22, 92
_LONG_TALK = (800, 340)


class Speech:
    """A line and its answers keep to one dock, and leave it only for a face."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._dock = ""
        self._basis: object = None
        self._is_aimed = False
        self._remark, self._remarked_at = "", 0.0
        self.line_place: Rect | None = None
        self.remark_place: Rect | None = None
        self.answers_place = Rect(0, 0, 0, 0)

    @property
    def places(self) -> list[Rect]:
        line = self.line_place and self.line_place.inflate(2 * PORTRAIT_JUTS, 40)
        return [*filter(None, (line, self.answers_place, self.remark_place))]

    def pages(self, text: str) -> list[str]:
        return ["".join(page) for page in self._pages(text)]

    def follow(self, theatre: Theatre) -> None:
        view = theatre.view
        tableau, session = view.tableau, self._shell.session
        line, says = tableau.line, choices.listed(session)
        if tableau.remark != self._remark:
            self._remark, self._remarked_at = tableau.remark, tableau.clock
        was_aimed, self._is_aimed = self._is_aimed, tableau.shot is not None
        draws_back = was_aimed and not self._is_aimed
        if draws_back or (line is None and (tableau.is_free or tableau.picture)):
            self._dock = ""
        if draws_back and line:
            # It was placed to suit the close shot.
            self._basis = None
        basis = line and (line.text, line.speaker), says, tableau.remark, self._shell.look
        if basis != self._basis or (line and self._is_overhead):
            self._basis = basis
            self._place_talk(theatre, line, says)
            self._place_remark(view)

    def draw_panel(self, painter: Painter, has_answers: bool) -> None:
        """One holds both a question and its answers."""
        asking = None if self._is_overhead else self.line_place
        if parts := [*filter(None, (asking, self.answers_place if has_answers else None))]:
            painter.frame("panel", parts[0].unionall(parts))
        if parts[1:]:
            rule = self.answers_place.inflate(-90, 0).move_to(height=2).move(0, 10)
            painter.box((*painter.colours.ink, 50), rule)

    def draw(self, painter: Painter, tableau: Tableau) -> None:
        if (line := tableau.line) and self.line_place:
            pages = self._pages(line.text)
            # The text may have been made smaller since the line began.
            page = pages[min(line.page, len(pages) - 1)]
            draw = draw_overhead if self._is_overhead else draw_on_panel
            draw(painter, tableau, page, self._font, self.line_place, self._shell)
        if place := self.remark_place:
            pages, font = self._remark_pages, self._font
            seconds = self._shell.settings.seconds_to_read(sum(map(len, pages[0])))
            lines = continued(pages, int((tableau.clock - self._remarked_at) / seconds))
            painter.frame("panel", place)
            inside = Rect(0, 0, widest(lines, font), len(lines) * font.line_height)
            inside.center = place.center
            draw_lines(painter, lines, font, inside, spoken=self._shell.reader.lit())

    @property
    def _font(self) -> Font:
        look = self._shell.look
        return look.heading(26) if self._is_overhead else look.body(25)

    @property
    def _is_overhead(self) -> bool:
        return self._shell.look.theme.speaks_overhead

    @property
    def _remark_pages(self) -> list[list[str]]:
        return pages_of(self._remark, self._font, _WIDEST_TEXT, _REMARK_LINES_A_PAGE)

    def _pages(self, text: str) -> list[list[str]]:
        width = self._shell.look.sized(_WIDEST_OVERHEAD) if self._is_overhead else _WIDEST_TEXT
        return pages_of(text, self._font, width, _LINES_A_PAGE)

    def _extent(self, pages: list[list[str]]) -> tuple[int, int]:
        width = max(widest(page, self._font) for page in pages)
        return width, len(pages[0]) * self._font.line_height

    def _place_talk(self, theatre: Theatre, line: Line | None, says: tuple[str, ...]) -> None:
        look, view = self._shell.look, theatre.view
        answers = Rect((0, 0), choices.size_of(says, look))
        if line is None or self._is_overhead:
            self.line_place = self._over_the_head(theatre.front, line) if line else None
            self._dock = self._dock or ("midbottom" if says else "")
            faces = [*faces_in(view), *filter(None, [self.line_place] * 2)] if says else []
            self.answers_place = self._docked(answers, view, faces) if says else answers
            if self.line_place:
                self.line_place = _stepped_aside(self.line_place, self.answers_place)
            return
        width, height = self._extent(self._pages(line.text))
        jut, name = (PORTRAIT_JUTS, look.sized(26) - 8) if line.speaker else (0, 0)
        width = max(max(300, width) + 96 + (30 if line.speaker else 0), answers.width)
        least = _BESIDE_A_PORTRAIT if line.speaker and says else 70
        asking = Rect(jut, name, width, max(least, height + 40))
        answers = answers.move_to(topleft=asking.bottomleft, width=width if says else 0)
        if says:
            answers.y -= _TUCKED_UNDER
        block = Rect(0, 0, asking.right, answers.bottom)
        corner = self._docked(block, view, faces_in(view, line.speaker)).topleft
        self.line_place, self.answers_place = asking.move(corner), answers.move(corner)

    def _docked(self, block: Rect, view: RoomView, faces: list[Rect]) -> Rect:
        tableau, is_talk = view.tableau, self._shell.session.state.dialogue is not None
        has_room, roomy = tableau.is_scene or is_talk, block.union(Rect((0, 0), _LONG_TALK))
        bodies = [*map(view.body_of, tableau.people)]

        def at(dock: str, place: Rect) -> Rect:
            edge = _TOP if "top" in dock else _BOTTOM if has_room else _ABOVE_THE_BAG
            docked = place.move_to(**{dock: getattr(edge, dock)})
            return docked.move_to(centerx=WHOLE_SCREEN.centerx) if "mid" in dock else docked

        def cost(dock: str) -> tuple[int, bool, int]:
            now, later = at(dock, block), at(dock, roomy if is_talk else block)
            return (
                covering(now, faces),
                dock != self._dock,
                covering(now, bodies) + covering(later, faces),
            )

        self._dock = _DOCKS[0] if tableau.picture else min(_DOCKS, key=cost)
        return at(self._dock, block).clamp(WHOLE_SCREEN)

    def _over_the_head(self, view: RoomView, line: Line) -> Rect:
        """Narration, and anyone who is out of sight, is at the top."""
        place = Rect((0, 0), self._extent(self._pages(line.text)))
        body = bodies_in(view, line.speaker).get(line.speaker or "")
        if body and body.colliderect(WHOLE_SCREEN):
            above = place.move_to(midbottom=body.midtop).move(0, -12)
            return above.clamp(WHOLE_SCREEN.inflate(-40, -30))
        return place.move_to(midtop=(WHOLE_SCREEN.centerx, 40))

    def _place_remark(self, view: RoomView) -> None:
        self.remark_place = None
        if self._remark:
            width, height = self._extent(self._remark_pages)
            place = Rect(0, 0, max(300, width) + 96, max(70, height + 40))
            top = place.move_to(midtop=(WHOLE_SCREEN.centerx, 14))
            sides = top.move_to(left=_TOP.left), top.move_to(right=_TOP.right)
            places = [top, top.move_to(bottom=_ABOVE_THE_BAG.y), *sides]
            self.remark_place = clearest(places, [*faces_in(view), *self.places * 20])


def _stepped_aside(line: Rect, answers: Rect) -> Rect:
    if not line.colliderect(answers):
        return line
    if answers.centery > WHOLE_SCREEN.centery:
        return line.move_to(bottom=answers.top - 8)
    return line.move_to(top=answers.bottom + 8)
