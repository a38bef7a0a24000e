# Sentences that a release carried and that have since been reworded. They are still ours, so a game
# that must be in its author's own words may not use them. Move the old wording here when you change one.
sentences: []
