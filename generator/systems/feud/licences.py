"""What a FEUD-family game says about its sources. The SRD states no licence, so we invent none."""

from generator.game.licence import Licence

LICENCES = {
    "none": Licence(
        "{title} uses the rules and figures of the FEUD SRD (24damage.xyz/feud/srd), which takes its price "
        "lists from Wolves Upon the Coast by Luke Gearing. It is an independent work by {author}, and is "
        "not affiliated with either.",
        "The FEUD SRD states no licence, and none is granted here.",
        summary="the FEUD SRD states no licence, so none is claimed",
        reminder="The FEUD SRD names no author and states no licence. Permission to publish a game that uses "
        "it is yours to get.",
    ),
}
