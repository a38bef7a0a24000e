title: "[[Heir]]"
note: Who takes up the quarrel?
dice: d12
rows:
  - the eldest, who has been ready for years
  - the youngest, after the others refused
  - a sister’s child, with the same temper
  - a foster child, with something to prove
  - a child born three months after the funeral
  - a foundling who once held the horse
  - a grandchild, raised on the story
  - a twin whom nobody had mentioned
  - a hostage who became family
  - a cousin who came for the inheritance
  - a child from over the sea, with a ring for proof
  - the quiet one, who was meant to keep the bees
