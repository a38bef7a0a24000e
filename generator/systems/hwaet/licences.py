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
        NOTICE, f"Based on HWÆT by Luke Simonds, and shared alike under CC BY-SA 4.0 ({CC_BY_SA}).", CC_BY_SA
    ),
}
