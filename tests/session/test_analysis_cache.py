import subprocess
import threading

import pytest

from pointclick.analysis import study
from pointclick.session import analysis_cache
from pointclick.session.adviser import Adviser
from pointclick.session.analysis_cache import MOST_KEPT, kept_or_made
from tests.support.scenes import crowned

BELL = """
    flags: [rung, waved]
    rooms:
      hall: {things: {bell: {push: [Dong., set: rung]}, door: {when: rung, open: [end: out]}}}
"""


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("POINTCLICK_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def analyses(monkeypatch):
    """Those made in this process."""
    made, real = [], study.Study
    monkeypatch.setattr(study, "Study", lambda *arguments: made.append(1) or real(*arguments))
    return made


def first_hint(game):
    game.type("hint")
    return game.hint


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Dong.", "Ding., {hero: Ow.}, wait: 1, hint: Push it."),
        ("    flags", "\n\n    game: {title: Bells}\n    flags"),
        ("{bell:", "{cat: {talk: [Mew., set: waved]}, bell:"),
    ],
)
def test_words_staging_and_scenery_do_not_call_for_another_analysis(story, analyses, old, new):
    assert first_hint(story(BELL)) == first_hint(story(BELL.replace(old, new))) == "push bell"
    assert len(analyses) == 1


def test_nor_does_another_language_or_another_plan_of_an_area(story, analyses):
    for seed in range(4):
        game = story(crowned((3, 3)), seed=seed)
        game.type("hint", "language fr", "indice", "langue en")
        game.follow_hints()
        assert game.ending
    assert len(analyses) == 1


def test_other_rules_do(story):
    assert first_hint(story(BELL)) == "push bell"
    assert first_hint(story(BELL.replace("push", "pull"))) == "pull bell"


def test_so_does_another_release(story, analyses, monkeypatch):
    first_hint(story(BELL))
    monkeypatch.setattr(analysis_cache, "_code_digest", lambda: b"next")
    first_hint(story(BELL))
    assert len(analyses) == 2


@pytest.mark.parametrize(
    "spoil", [lambda data: b"", lambda data: data[:-9], lambda data: data.replace(b"push", b"pull")]
)
def test_a_damaged_analysis_is_made_again(story, cache, spoil):
    first_hint(story(BELL))
    [file] = cache.glob("*.analysis")
    whole = file.read_bytes()
    file.write_bytes(spoil(whole))
    assert (first_hint(story(BELL)), file.read_bytes()) == ("push bell", whole)


def test_one_that_was_made_for_other_rules_is_not_believed(story, cache):
    first_hint(story(BELL.replace("push", "pull")))
    [other] = cache.glob("*.analysis")
    first_hint(story(BELL))
    [own] = {*cache.glob("*.analysis")} - {other}
    other.replace(own)
    assert first_hint(story(BELL)) == "push bell"


def test_hints_need_no_cache(story, cache):
    cache.write_text("a file where the folder should be")
    assert first_hint(story(BELL)) == "push bell"


def test_only_the_last_used_are_kept(cache):
    for number in range(MOST_KEPT + 5):
        kept_or_made(str(number), lambda: b"x")
    assert len([*cache.glob("*.analysis")]) == MOST_KEPT


def test_workers_that_ask_at_once_share_one_analysis(story, analyses):
    game = story(BELL)
    workers = [
        threading.Thread(target=Adviser().prepare, args=(game.session.story, 0)) for _ in "abc"
    ]
    for step in (threading.Thread.start, threading.Thread.join):
        [*map(step, workers)]
    assert len(analyses) == 1


def test_in_real_time_it_is_made_in_another_process_which_is_replaced_if_killed(
    story, analyses, monkeypatch
):
    started, real = [], subprocess.Popen

    def start(*arguments, **options):
        started.append(process := real(*arguments, **options))
        if len(started) == 1:
            process.kill()
        return process

    monkeypatch.setattr(subprocess, "Popen", start)
    game = story(BELL)
    game.session.prepare_hints()
    assert (first_hint(game), len(started), analyses) == ("push bell", 2, [])


def test_a_game_that_is_edited_meanwhile_still_gets_its_own_hints(story):
    game = story(BELL)
    (scene := game.session.story.folder / "scenes/game.yaml").write_text(
        scene.read_text().replace("push", "pull")
    )
    game.session.prepare_hints()
    assert first_hint(game) == "push bell"
