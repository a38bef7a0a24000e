"""What one hit did, in words."""

from generator.systems.feud.rules.wounds import Wound
from generator.systems.feud.show.voice import Voice

WORST_TOLD = 3


def wound_story(voice: Voice, whom: int, wound: Wound, down: bool = False, stuns: bool = False) -> list[str]:
    """`down` is whether they were on the ground already. Their fall, if any, is left for the caller."""

    def say(key: str, **slots: object) -> str:
        return voice.say_of((wound.spot.part, wound.blow.harm), f"wound.{key}", None, whom, **slots)

    if wound.killed:
        death = "beheaded" if wound.severed else "killed_down" if down else "killed"
        return [*map(say, ["spent"] * wound.reprieved), say(death)]
    cover = "helm" if wound.spot.part == "head" else "armour"
    if wound.severed:
        keys = [f"severed_{wound.spot.part}"]
    elif wound.death_save:
        keys = [] if wound.reprieved else ["survived"]
    elif not wound.tear:
        keys = [f"{cover}_holds" if wound.saved else "graze"]
    elif wound.saved and wound.tear == 1 and not stuns:
        keys = [f"{cover}_helps"]
    elif stuns and wound.tear == 1:
        keys = ["enough"]
    else:
        keys = [f"{wound.blow.harm}_{min(wound.tear, WORST_TOLD)}"]
    keys += ["bleeds"] * wound.bleeds + ["reprieved"] * wound.reprieved
    return [*map(say, keys), *(say("dropped", item=each.weapon.name.lower()) for each in wound.dropped)]
