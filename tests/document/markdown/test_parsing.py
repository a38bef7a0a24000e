"""What the parser makes of one file."""

import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.document.blocks import (
    Anchor,
    Box,
    Break,
    Code,
    Document,
    Heading,
    Listing,
    Merge,
    Paragraph,
    Picture,
    Span,
    Table,
    is_outside,
    paragraph,
    text,
    walk,
)
from generator.document.markdown import front_matter
from generator.document.rewriting import with_spans
from generator.publish.text.markdown import markdown_blocks
from generator.publish.text.terminal import show_document
from tests.support.markdown import read


def spans_of(blocks):
    found = []
    with_spans(blocks, lambda span: found.append(span) or (span,))
    return found


SAME = [
    ("a <!-- x\n\ny --> b", "a b"),
    ("a %%x%% \nb", "a b"),
    ("` | %%x%% | `\n-|-|-\n`a\\|b`", "| \\` |  | \\` |\n| --- | --- | --- |\n| `` a\\|b `` |  |  |"),
    ("##\xa0Title", "## Title"),
    ("**Range:**10 feet", "**Range:**10 feet"),
    ("%%\n```\nx\n%%\n\na %%y%%\n\n```\n%%kept%%\n```", "a\n\n```\n%%kept%%\n```"),
    ("a ` b\n\n%%x%% c ` d", "a \\` b\n\nc \\` d"),
    ("\\`%%x%%`", "\\`\\`"),
    ("[a]\n\n<!--\n[a]: https://x.example\n-->", "\\[a\\]"),
    ("| a | b |\n|-|-|\n<!-- | x | y | -->\n| 1 %%|%% | 2 |", "| a | b |\n| --- | --- |\n| 1 | 2 |"),
    ("1. a\n\n<!-- x -->\n\n1. b", "1. a\n\n1. b"),
    ("a {% comment %}x{% endcomment %} b {::comment}y{:/}", "a b"),
    ("Roll d%% now.", "Roll d%\\% now."),
    ("---\n\nA ruled start.\n\n---", "---\n\nA ruled start.\n\n---"),
    ("\ufeff---\r\ntitle: x\r\n---\r\na\r\nb", "a b"),
    ("+++\ntitle = 'x'\n+++\na", "a"),
    ("2d6*10, 1d4*5, 2d6 * 10, 1d6*STR, 2*level", "2d6\\*10, 1d4\\*5, 2d6 \\* 10, 1d6\\*STR, 2\\*level"),
    ("*Gain 2d6*10 gold* at HD 2* or 3*, **1d4**s", "*Gain 2d6\\*10 gold* at HD 2\\* or 3\\*, **1d4**s"),
    ("a == b, ==c==, ~5 to ~9", "a =\\= b, <mark>c</mark>, \\~5 to \\~9"),
    (
        "**https://a.example/x_y_z**, rules.md",
        "[**https://a.example/x\\_y\\_z**](<https://a.example/x_y_z>), rules.md",
    ),
    ("[at www.a.example](https://b.example)", "[at www.a.example](<https://b.example>)"),
    (
        "[see [[hero]]](https://a.example) [[1]](https://a.example)",
        "[see TERM](<https://a.example>) [\\[1\\]](<https://a.example>)",
    ),
    ("<b>a</b> <i>b\n\nc &amp; &mdash; <u>d</u>", "**a** *b*\n\nc &amp; — <u>d</u>"),
    (
        "<your name>, <a name>, <big foe>, <form>",
        "&lt;your name&gt;, &lt;a name&gt;, &lt;big foe&gt;, &lt;form&gt;",
    ),
    ('<x-y z="1">a</x-y> <small>b</small>', "a b"),
    ("<div>\n# A\n- *b*\n</div>\nc", "# A\n\n- *b*\n\nc"),
    ("<section>\n    <h2>A</h2>\n\n    <p>b\n    c</p>\n</section>", "## A\n\nb c"),
    ("<ol start=3><li>a<li>b<ul><li>c</ul></ol>", "3. a\n4. b\n\n   - c"),
    ("<pre>\n a &lt; <b>b</b>\n\nc\n</pre>", "```\n a < b\n\nc\n```"),
    ("<details>\n\n- a\n  </details>\n\nb", "> **Details**\n>\n> - a\n\nb"),
    ("::: tip[Take *care*]\n```\n:::\n```\n:::\nb", "> **Take** ***care***\n>\n> ```\n> :::\n> ```\n\nb"),
    ("::::a\n:::b\nc\n:::\nd\n::::\ne", "> > c\n>\n> d\n\ne"),
    ('???+ info "Why"\n\n    a\n\n\n    b\n\nc', "> **Why**\n>\n> a\n>\n> b\n\nc"),
    ("> <summary>a</summary>\n> b", "> **a**\n>\n> b"),
    ("!!! Do not open\n\n??? maybe", "!!! Do not open\n\n??? maybe"),
    ("{{monster,frame\n**AC** :: 1\n**HP** :: 2\n:\n}}\nb", "> **AC** 1  \n> **HP** 2\n\nb"),
    ("{{note Mind it.}}\n\na {{pen,color:red b}} c {{pageNumber,auto}}", "> Mind it.\n\na b c"),
    ("{{wide\na\n}}\n\nDear {{name}}, {a}}", "a\n\nDear {\\{name}}, {a}}"),
    ("a {% raw %}b{% endraw %} [c](https://a.example){: .btn }", "a b [c](<https://a.example>)"),
    ("Wise words\n~ A sage", "Wise words \\~ A sage"),
    ("| a | b |\n|---|\n| 1 | 2 |", "| a | b |\n| --- | --- |\n| 1 | 2 |"),
    ("a[^Big] b^[c[^big]]\n\n[^big]: d\n\n    e", "a[^1] b[^2]\n\n[^1]: d\n\n    e\n\n[^2]: c \\[d e\\]"),
    ("a[^1]\n\n[^1]: b[^1]", "a[^1]\n\n[^1]: b"),
    ("![a map](missing.png) ![[Other#Part]]", "a map\n\nEMBED Other Part"),
    ("[[part:a]]\n\n# [[part:a]]\n\n- [[part:a]]", "PART\n\n# TERM\n\n- PART"),
]


@pytest.mark.parametrize(("typed", "meant"), SAME)
def test_what_is_typed_means(typed, meant):
    blocks, asked = read(typed)
    assert markdown_blocks(blocks).replace("> \n", ">\n") == meant
    assert asked.notes == []


@pytest.mark.parametrize(
    ("typed", "left", "line", "said"),
    [
        ("a\n\nb %% c\n\nd", "a\n\nb", 3, "no %% after it"),
        ("a <!-- c\n\nd", "a", 1, "no --> after it"),
        ("<!--\n\n-->\n<style>\n\np {}\n</style>\na", "a", 4, "<style>"),
        ('a\n<iframe\n src="x"></iframe>', "a", 2, "<iframe>"),
        ('<script src="x">\n\na', "a", 1, "<script>"),
        ("<form><input name=a></form>a", "a", 1, "<form>"),
        ("---\na: b\n---\n{% include x.html %}", "", 4, "{% include x.html %}"),
        ('a <span style="display: none">b</span>', "a", 1, "hidden"),
        ("[a](JavaScript:alert(1))", "a", 1, "JavaScript:alert(1)"),
        ("a\nb[^1]", "a b\\[^1\\]", 2, "[^1] has no text"),
        ("a\n\n[^1]: b", "a", 3, "Nothing refers"),
        ("a\n\n:::b\nc", "a\n\n> c", 3, "no ::: after it"),
        ("| a |\n|-|\n| 1 | 2 |", "| a |  |\n| --- | --- |\n| 1 | 2 |", 3, "more cells"),
        ("a\n\nSee [[b|c and", "a\n\nSee \\[\\[b\\|c and", 3, 'no "]]"'),
        ("a\n\n| --- | --- |", "a\n\n\\| --- \\| --- \\|", 3, "not part of a table"),
        ("> " * 7 + "a", "> " * 6 + "a", 1, "6 deep"),
    ],
)
def test_what_is_left_out_or_mended_is_noted_at_its_line(typed, left, line, said):
    blocks, asked = read(typed)
    assert markdown_blocks(blocks) == left
    assert [(at, said in message) for at, message in asked.notes] == [(line, True)]


def test_references_come_whole_with_their_own_line():
    source = "---\na: b\n---\n%%\n\n%%\n`[[x]]` \\[\\[y\\]\\]\n[[a_b*c*#d]]\n\n"
    source += "| h | i |\n|-|-|\n| [[e|f]] | [[g\\|h]] |"
    assert read(source)[1].references == [("[[a_b*c*#d]]", 8), ("[[e|f]]", 12), ("[[g|h]]", 12)]


def test_addresses_come_as_typed_without_liquid():
    source = '[a](<b c.md#é>) [a]({{ site.baseurl }}/d/) [a]({% link e.md %}) [a]({{ "/f" | relative_url }})'
    assert read(source)[1].links == ["b c.md#é", "/d/", "e.md", "/f"]


def test_anchors():
    blocks, asked = read(
        '<a name="old"></a>\n## The [[hero]] %%x%% {#new}\n\nText ^a1\n\n- b\n\n^list\n\n### C\n{: #d}'
    )
    assert asked.anchors[:2] == [("", "", "old"), ("The [[hero]]", "The TERM", "new")]
    assert [getattr(each, "anchor", type(each)) for each in blocks] == [
        *("new", "old", "^a1", Paragraph, "^list", Listing, "d")
    ]


def test_an_anchor_stays_with_its_own_heading():
    blocks, _ = read('# A <a id="a"></a>\n<a id="b"></a>\n## B\n## C')
    assert [each.anchor for each in blocks] == ["A", "a", "B", "b", "C"]


def test_dropped_contents_can_still_be_linked_to():
    folded = '<details>\n<summary id="index">Index</summary>\n{: .a }\n- TOC\n{:toc}\n</details>'
    assert read(folded)[0] == (Anchor("index"),)
    assert read("## All of it\n{: .no_toc }\n1. TOC\n{:toc}")[0] == (Anchor("all-of-it"),)


def test_pictures_keep_their_place_width_and_link():
    blocks, _ = read(
        'a\n[![b](c.png){: width="50%"}](d)\ne <img src="f.png" width=20 alt=g>\n\n![[h.png|200]]'
    )
    assert blocks == (
        paragraph("a"),
        Picture("c.png", "b", 320, "chapter"),
        paragraph("e ", Span("g", picture=Picture("f.png", "g", 20))),
        Picture("h.png", "", 200),
    )


def test_a_title_is_words_alone():
    (title, logo, _rest), _ = read("# ![logo](a.png) Title\n\nb")
    assert (title, logo) == (Heading(1, (Span("Title"),), "Title"), Picture("a.png", "logo"))


def test_boxes_keep_their_kind_and_fold():
    blocks, _ = read(
        "> [!FAQ]- Why\n\n::: {.Read_Aloud}\na\n:::\n\\column\n<details open><summary>b</summary>c"
    )
    assert [(each.name, each.fold) if isinstance(each, Box) else each for each in blocks] == [
        *(("faq", "closed"), ("read-aloud", ""), Break("column"), ("details", "open"))
    ]


def test_merged_cells_make_a_full_grid():
    (table,), _ = read("<table><tr><td rowspan=9>a<td colspan=2>b<tr><td>c<td><ul><li>d<li>e</ul></table>")
    assert table.merges == (Merge(1, 0, 2, 1), Merge(1, 1, 1, 2))
    assert table.head == ((), (), ())
    assert table.rows[1] == ((), (Span("c"),), (Span("• d\n• e"),))


def test_the_terminal_shows_it_all(capsys):
    blocks, _ = read("> [!tip]\n> a[^1]\n\n- [x] b\n\n| | |\n|-|-:|\n| c | 1 |\n| d | 100 |\n\n[^1]: e")
    show_document(Document("", "", blocks))
    lines = [line.strip("│ ") for line in capsys.readouterr().out.splitlines()]
    assert lines[1:3] + lines[4:] == ["Tip", "a [e]", "• [x] b", "c    1", "d  100"]


def test_front_matter():
    assert front_matter("---\r\ntitle: A%%b%%\r\n---\r\nb") == "title: A"
    assert front_matter("a\n\n---\nb: c\n---") == ""


def test_fields_of_prose():
    for words in ("a <b> [[c]] # \\ &amp;  d\n", "2d6*10 and 1d4*5", " a_b_c \\[ ____ \r\n 2* "):
        assert text(words) == (Span(words),)
    assert text("**a** _b_ ~~c~~`*d*`") == (
        *(Span("a", strong=True), Span(" "), Span("b", emphasis=True), Span(" ")),
        *(Span("c", marks=("strike",)), Span("*d*", code=True)),
    )


SOUP = [
    *("word", "*", "**", "_", "~~", "==", "|", "[", "]", "](", ")", "[[", "]]", "![", "^[", "[^1]", "^id"),
    *("{{", "}}", "{{a", "{:", "}", "{#a}", ":", ":::", ":::a", "\\page", "[!a]", "!!! a", "[ ] "),
    *("\n", "\n", "\n", "\n\n", " ", "    ", "> ", "- ", "1. ", "# ", ": ", "[^1]: "),
    *(f"<{end}{tag}>" for end in ("", "/") for tag in ("b", "a", "div", "ul", "li", "h2", "dd", "pre")),
    *(f"<{end}{tag}>" for end in ("", "/") for tag in ("table", "tr", "td", "details", "summary")),
    *("\n|-|-|\n", "{:toc}", "<br>", "<td colspan=3 rowspan=2>", "<img src=a.png>", "www.a.example"),
    *('<a href="javascript:a">', "[a](data:a)"),
    *("<!-- SECRET\n\n# SECRET -->", " %%SECRET | SECRET%% ", "<script>SECRET</script>"),
]


@settings(max_examples=400)
@given(st.lists(st.sampled_from(SOUP), max_size=30).map("".join))
def test_soup_never_crashes_or_lets_anything_through(source):
    blocks, _ = read(source)
    code = "".join(each.text for each in walk(blocks) if isinstance(each, Code))
    assert repr(blocks).count("SECRET") == code.count("SECRET")
    assert all(each.link in ("", "chapter") or is_outside(each.link) for each in spans_of(blocks))
    written = markdown_blocks(tuple(each for each in blocks if not code))
    assert [tag for tag in ("<script", "<div", "<a ", "<img", "<!--") if tag in written] == []
    for table in (each for each in walk(blocks) if isinstance(each, Table)):
        assert {len(row) for row in (table.head, *table.rows)} == {len(table.aligns)}
    assert all(each.anchor for each in walk(blocks) if isinstance(each, Anchor))


def steps(source):
    """How many calls reading it takes, which is the same on any machine."""
    count = 0

    def counted(*_):
        nonlocal count
        count += 1

    sys.setprofile(counted)
    try:
        read(source)
    finally:
        sys.setprofile(None)
    return count


@pytest.mark.parametrize(
    "piece",
    [
        *(
            "%%a%% ",
            "%%\n```\n%%\n",
            "<form> ",
            "<div>",
            "<b>",
            "</b>",
            "[[",
            "[^",
            "^[",
            "{{a ",
            "==a ",
            "*a ",
            "` `` ",
        ),
        *(
            ":::a\n",
            "> ",
            "- ",
            "<td>",
            "<tr><td rowspan=999>",
            "a[^1]",
            "<a id=b></a>\n\n",
            "!!! a\n",
            "# a\n<a id=b></a>\n",
            "a\n: b\n\n",
        ),
    ],
)
def test_twice_the_markup_is_about_twice_the_work(piece):
    small, large = (steps(f"<table>\n\n{piece * count}\n\n[^1]: b") for count in (120, 240))
    assert large < 2.6 * small
