// Which of its optional rules a game has.

#let has-openings(data) = data.rules.opening != "" or data.rules.monster-opening != ""
