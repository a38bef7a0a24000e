"""What one hit did, in words."""

from generator.systems.feud.rules.wounds import Wound
from generator.systems.feud.show.voice import Voice

WORST_TOLD = 3


def wound_story(
    voice: Voice, whom: int, wound: Wound, down: bool = False, stuns: bool = False, was_hurt: bool = False
) -> list[str]:
    """`down` is whether they were on the ground already. Their fall, if any, is left for the caller."""

    def say(key: str, **slots: object) -> str:
        return voice.say_of((wound.spot.part, wound.blow.harm), f"wound.{key}", None, whom, **slots)

    damage = f"{wound.blow.harm}_{min(max(1, wound.tear), WORST_TOLD)}"
    if wound.killed and wound.severed:
        return [*map(say, ["spent"] * wound.reprieved), say("beheaded")]
    if wound.killed:
        return [say(damage), say("killed_hurt" if was_hurt else "killed_down" if down else "killed")]
    cover = "helm" if wound.spot.part == "head" else "armour"
    if wound.severed:
        keys = [f"severed_{wound.spot.part}"]
    elif wound.death_save:
        keys = [damage]
    elif not wound.tear:
        keys = [f"{cover}_holds" if wound.saved else "graze", *["last_straw"] * stuns]
    elif wound.saved and wound.tear == 1 and not stuns:
        keys = [f"{cover}_helps"]
    elif stuns and wound.tear == 1:
        keys = ["enough"]
    else:
        keys = [damage]
    keys += ["bleeds"] * wound.bleeds
    if wound.death_save:
        keys.append("reprieved" if wound.reprieved else "survived")
    return [*map(say, keys), *(say("dropped", item=each.weapon.name.lower()) for each in wound.dropped)]
