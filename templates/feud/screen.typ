// The referee's screen. Each entry is a title, and the parts of the rules that go under it.

#import "parts.typ": *

#let render(section) = {
  let labels = section.data.labels
  let panel(title, first: false, ..columns) = part-page(section, title, columns.pos(), first: first, largest: 13pt, foot: labels.names.house_key)
  panel(
    labels.titles.fray,
    first: true,
    (("initiative", "initiative"), ("turn", "turn"), ("engaged", "engaged"), ("defences", "defences"), ("missiles", "missiles")),
    (("duel", "duel", "results"), ("trouble", "trouble"), ("modifiers", "modifiers")),
  )
  panel(
    labels.titles.harm,
    (("hit", "hit"), ("stun", "stun"), ("bleeding", "bleeding")),
    (("location", "locations"), ("damage", "damage"), ("injury", "injuries"), ("weary", "weary")),
  )
  panel(
    labels.titles.between,
    (("rolls", "rolls"), ("difficulty", "difficulties"), ("rest", "rest")),
    (("fame", "fame"), ("oaths", "oaths", "questions")),
  )
}
