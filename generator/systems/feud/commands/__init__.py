"""FEUD's own commands."""

from generator.systems.options import Command

COMMANDS = {
    "battle": Command(".fighting:battle", "Simulate a duel or a skirmish, blow by blow."),
    "replay": Command(".fighting:replay", "Tell a saved battle again, checking every die and choice."),
    "balance": Command(".weighing:balance", "Report on the game's foes, weapons and armour."),
    "odds encounter": Command(
        ".weighing:encounter", "The party's simulated chance of winning, and of a death."
    ),
    "roll hero": Command(".rolling:roll_hero", "Roll a hero, with a past, an oath and a kit."),
    "roll encounter": Command(".rolling:encounter", "Roll a band of foes and their situation."),
    "roll test": Command(".refereeing:test", "Roll a Test against a number, a stat or a difficulty."),
    "roll save": Command(".refereeing:save", "Roll a Save against a number, a stat or a difficulty."),
    "roll feud": Command(".refereeing:opposed", "Roll an opposed Test, or one attack and its answer."),
    "roll oracle": Command(".refereeing:oracle", "Ask a yes-or-no question."),
    "roll hit": Command(".hitting:hit", "Roll one hit, from location to stun."),
    "odds test": Command(".odds:test", "The chance of each grade of a Test."),
    "odds save": Command(".odds:save", "The chance of passing a Save."),
    "odds duel": Command(".odds:duel", "The chance of each result of the duel table."),
    "odds injury": Command(".odds:injury", "The chance of each injury from one hit."),
    "odds location": Command(".odds:location", "The chance of each hit location."),
    "hero show": Command(".carrying_on:show_hero", "Show a saved hero, with the sums done."),
    "hero rest": Command(".carrying_on:take_rest", "Rest for an hour, a night or a day."),
    "hero bleed": Command(".bleeding:bleed", "Run the bleeding clock on by some minutes."),
    "hero bind": Command(".bleeding:bind", "Stop the bleeding with a bandage."),
    "hero test": Command(".carrying_on:test", "Make a Test with reputations on the line."),
    "hero oath": Command(".standing:oath", "Swear an oath, or end one."),
    "hero xp": Command(".standing:xp", "Earn XP for a session, or spend it."),
    "hero fame": Command(".standing:fame", "Gain a reputation, lose a Mark of one, or restore one."),
    "hero awe": Command(".standing:awe", "Spend AWE, or change it."),
    "print kit": Command(".printing:kit", "All that one evening needs, in one PDF."),
    "print sheet": Command(".printing:sheet", "A character sheet, blank or for one hero."),
    "print heroes": Command(".printing:heroes", "The party, or rolled heroes, a sheet each."),
    "print cards": Command(".printing:deck", "Cards of foes, weapons, armour, actions and conditions."),
    "print journal": Command(".printing:journal", "A page to record a fray on, blow by blow."),
    "print encounter": Command(
        ".printing:encounter", "A band of foes on one page, with boxes to track them."
    ),
    "print reference": Command(".printing:reference", "The referee's screen."),
    "print prices": Command(".printing:prices", "The price lists."),
    "print rulebook": Command(".printing:rulebook", "The rulebook, with cover, contents and credits."),
}
