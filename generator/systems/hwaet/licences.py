"""The ways in which the HWÆT SRD lets a game be published."""

from generator.game.licence import Licence

# The SRD requires this paragraph letter for letter.
NOTICE = (
    "{title} is based on the HWÆT SRD by Luke Simonds. {title} is an independent production of {author} "
    "and is not affiliated with Luke Simonds or Cats Have No Lord. HWÆT is © Luke Simonds."
)
CC_BY_SA = "https://creativecommons.org/licenses/by-sa/4.0/"

LICENCES = {
    "cc-by-sa-4.0": Licence(
        NOTICE,
        f"Based on HWÆT by Luke Simonds, and shared alike under CC BY-SA 4.0 ({CC_BY_SA}).",
        CC_BY_SA,
        summary="start from our text and monsters; others may reuse yours on the same terms",
    ),
    "hwaet-srd": Licence(
        NOTICE,
        "",
        summary="keep your rights; every sentence must be your own, with no AI text or art",
        own_words=True,
        reminder="The HWÆT SRD also forbids AI-generated text or art, any claim to be official, and bigoted "
        "content. Meadhall can check only that none of its own sentences is left.",
    ),
}
