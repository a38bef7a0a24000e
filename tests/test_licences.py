import re
from pathlib import Path

from tests.helpers import NO_EXTRAS, html_text, make_game, meadhall, pdf_pages, pdf_text, squash
from tests.own_words import reword, start

NOTICE = "Tide is based on the HWÆT SRD by Luke Simonds. Tide is an independent production of Zoë and is not"


def test_an_own_words_game_previews_as_a_draft_but_does_not_build():
    game, _ = start()
    refused = meadhall("build", "-g", game)
    assert (refused.status, Path("build").exists()) == (1, False)
    assert re.search(r'phrases.yaml:\d+: The phrase "rule.repeat" is in our words', refused.err)
    assert "no monsters yet" in refused.err
    assert meadhall("print", "sheet", "-g", game).status == 1

    meadhall("build", "-g", game, "--draft").succeeded()
    assert all("DRAFT" in page for page in pdf_pages("build/print/kit.pdf"))
    assert "Draft" in html_text("build/site/index.html")
    assert not Path("build/storefront.txt").exists()
    assert "Fen Wolf" not in pdf_text("build/print/rulebook.pdf")


def test_once_reworded_it_builds_with_the_notice_and_nothing_of_ours():
    game, _ = start()
    (game / "monsters/crab.yaml").write_text("name: Crab\nhp: 5\nspecial: grab\n")
    reword(game)
    meadhall("build", "-g", game).succeeded()
    kit = pdf_text("build/print/kit.pdf")
    assert squash(NOTICE) in squash(kit)
    assert NOTICE in Path("build/storefront.txt").read_text("utf-8")
    everything = kit + Path("build/reports/battle-1.md").read_text("utf-8")
    assert not re.search("CC BY-SA|model-written|DRAFT|one hand|break free|prises", everything)

    meadhall("copy", "monsters/dragon", "-g", game).succeeded()
    (game / "text/9-x.md").write_text("# Mine\n\nMy words. THE DICE settle\nwho dies!")
    refused = meadhall("build", "-g", game).err
    assert "dragon.yaml:6: This sentence is ours" in refused
    assert '9-x.md:3: This sentence is ours: "THE DICE settle who dies"' in refused


def test_changing_only_the_licence_names_what_is_inherited():
    refused = meadhall("build", "-g", make_game("game", settings=f"{NO_EXTRAS}licence: hwaet-srd"))
    assert refused.status == 1
    assert "This inherited text is ours" in meadhall("check", "-g", "game").out


def test_rights_are_printed():
    meadhall("print", "sheet", "-g", make_game("game", settings="rights: Art © 2027 the tester.")).succeeded()
    assert "Art © 2027 the tester." in pdf_text("build/print/sheet.pdf")
