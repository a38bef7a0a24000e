"""What `new`, `copy` and editors need to know of FEUD."""

from generator.systems.feud.files.schema import FoeFile, HeroFile
from generator.systems.feud.licences import LICENCES as LICENCES
from generator.systems.feud.rules.price_lists import PriceLists
from generator.systems.feud.rules.schema import Rules

# By the file or folder that each describes.
SCHEMAS = {"rules": Rules, "gear": PriceLists, "foes": FoeFile, "heroes": HeroFile}
# What a game in its author's own words does not inherit.
PROSE = ("foes", "text", "narration")
OPPONENTS = "foes"
