"""What `new`, `copy` and editors need to know of HWÆT."""

from generator.systems.hwaet.licences import LICENCES as LICENCES
from generator.systems.hwaet.rules.schema import Monster, Rules
from generator.systems.hwaet.rules.specials import Special

# By the file or folder that each describes.
SCHEMAS = {"rules": Rules, "monsters": Monster, "specials": Special}
# What a game in its author's own words does not inherit.
PROSE = ("monsters", "tables", "text", "narration")
OPPONENTS = "monsters"
