#import "/print/deck.typ": *
#import "parts.typ": danger, special-rules

#let monster-card(monster, labels) = card({
  card-title(monster.name)
  if monster.danger > 0 { block(width: 100%, below: 4pt, align(center, danger(monster))) }
  under-emblem(monster.name, monster.icon, art: monster.art, {
    if monster.description != "" { align(center, context text(style: "italic", size: calc.max(0.92em.to-absolute(), 7pt), monster.description)) }
    block(spacing: 0.6em, line(length: 100%, stroke: 0.5pt + accent))
    special-rules(monster)
  })
  block(above: 6pt, width: 100%, grid(
    columns: (auto, 1fr),
    column-gutter: 4pt,
    align: (horizon, right + horizon),
    caption(monster.hp_label, fill: accent, size: 8pt), track(monster.hp, most: 15pt, per-row: 10),
  ))
})

#let action-card(action, labels) = card({
  card-title(action.name)
  align(center, sans(size: 9.5pt, weight: 700, action.roll))
  v(4pt, weak: true)
  under-emblem(action.name, action.icon, {
    if action.about != "" { align(center, emph(action.about)) }
    set text(font: label-font)
    for (suit, success, failure) in action.rows {
      block(spacing: 0.45em, line(length: 100%, stroke: 0.5pt + accent))
      grid(
        columns: (if suit == "" { 0pt } else { 31% }, auto, 1fr),
        column-gutter: 0.4em,
        row-gutter: 0.42em,
        grid.cell(rowspan: 2, strong(suit)), text(fill: soft, emph(labels.names.success)), success,
        text(fill: soft, emph(labels.names.failure)), failure,
      )
    }
  })
})

#let render(section) = {
  let data = section.data
  deck(section.title, (
    ..data.monsters.map(monster => monster-card(monster, data.labels)),
    ..data.actions.map(action => action-card(action, data.labels)),
    ..if data.licence { (licence-card,) },
  ))
}
