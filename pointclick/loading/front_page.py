"""What the title screen shows, which can be read long before the rest of a game."""

from pointclick.loading import values
from pointclick.loading.catalogue import translations
from pointclick.loading.context import Context
from pointclick.loading.drafts import named_map
from pointclick.loading.fields import Fields
from pointclick.loading.layouts import read_layout
from pointclick.loading.nodes import Node
from pointclick.loading.sections import Sections
from pointclick.loading.theme import read_theme
from pointclick.loading.tiled.maps import read_map
from pointclick.story.languages import code_of
from pointclick.story.layout import Layout
from pointclick.story.world import FrontPage


def read_front_page(game: Fields, sections: Sections, context: Context) -> FrontPage:
    title = game.get("title", context.source_text, context.folder.root.name)
    return FrontPage(
        id=game.get("id", values.string, title),
        title=game.get("title", lambda node: context.prose(node, "title"), title),
        languages=(
            code_of(game.get("language", values.string, "en")),
            *translations(context.folder),
        ),
        cover=game.get("cover", lambda node: picture_map(node, context), None),
        theme=read_theme(sections.nodes("theme"), context),
    )


def peek_at_front_page(context: Context) -> FrontPage | None:
    """None if it takes the whole game to tell, or something is wrong."""
    with context.report.carrying_on():
        sections = Sections(context, only_with=(b"game:", b"theme:"))
        page = read_front_page(context.fields(*sections.nodes("game")), sections, context)
        if page.cover and not context.report.errors:
            return page
    return None


def picture_map(node: Node, context: Context) -> Layout:
    return read_layout(read_map(context.folder, named_map(node, context), context.report), context)
