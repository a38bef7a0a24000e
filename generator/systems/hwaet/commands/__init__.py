"""HWÆT's own commands."""

from generator.systems.options import Command

COMMANDS = {
    "battle": Command(".fighting:battle", "Simulate one fight, round by round."),
    "saga": Command(".fighting:saga", "Simulate generations of heroes."),
    "play": Command(".playing:play", "Play a battle or a saga at the prompt."),
    "replay": Command(".fighting:replay", "Turn a saved or typed-up log into a report."),
    "odds": Command(".weighing:odds", "A hero's chance against each monster."),
    "balance": Command(".weighing:balance", "A report on what the whole game's rules do."),
    "roll hero": Command(".rolling:roll_hero", "Roll a hero."),
    "roll encounter": Command(".rolling:roll_encounter", "Roll a monster and its scene."),
    "print kit": Command(".printing:kit", "All that one evening needs, in one PDF."),
    "print sheet": Command(".printing:sheet", "A character sheet, blank or for one hero."),
    "print heroes": Command(".printing:heroes", "Rolled or saved heroes, a sheet each."),
    "print cards": Command(".printing:deck", "Monster, action and condition cards, or the opponent deck."),
    "print journal": Command(".printing:journal", "A page to record a battle on, to type up and replay."),
    "print encounter": Command(".printing:encounter", "A monster and its scene, on one page."),
    "print reference": Command(".printing:reference", "The rules on one page, then the prompt tables."),
    "print rulebook": Command(".printing:rulebook", "The rulebook, with cover, contents and credits."),
}
