// The price lists. They flow, since a game may add as much gear as it likes.

#import "parts.typ": *

#let render(section) = loose-page({
  let (parts, titles) = (section.data.parts, section.data.labels.titles)
  section-start(section.title)
  masthead(section.title)
  set text(size: if imprint.paper == "a4" { 9.5pt } else { 9pt })
  for name in ("melee", "shields", "ranged", "armour", "helms", "supplies", "livestock") {
    block(above: 1.1em, {
      title-rule(titles.at(name))
      set block(spacing: 0.3em)
      show table.cell: set pad(y: 0pt)
      for data in parts.at(name) {
        let rows = data.rows.map(row => row.map(spans))
        tight-table(data.head.map(spans), rows, columns: widths(data.columns), align: alignments(data.columns))
        if data.note != "" { block(above: 0.5em, sans(style: "italic", fill: soft, data.note)) }
      }
    }, breakable: parts.at(name).first().rows.len() > 30)
  }
})
