// The price lists. They flow, since a game may add as much gear as it likes.

#import "parts.typ": *

// The first column is as wide in every list, so that the lists line up.
#let ledger(columns) = if columns.first() == "narrow" { (9.5em, ..widths(columns).slice(1)) } else { widths(columns) }

#let lists(parts, titles) = for name in ("melee", "shields", "ranged", "armour", "helms", "supplies", "livestock") {
  block(above: 1.1em, breakable: large or parts.at(name).first().rows.len() > 8, {
    title-rule(titles.at(name))
    set block(spacing: 0.3em)
    for data in parts.at(name) {
      let rows = data.rows.map(row => row.map(spans))
      tight-table(data.head.map(spans), rows, columns: ledger(data.columns), align: alignments(data.columns), gap: 0.8em, leading: 0.31em)
      if data.note != "" { block(above: 0.5em, sans(style: "italic", fill: soft, data.note)) }
    }
  })
}

// Where the lists will go on the two sides of one sheet, they get the largest type that does so.
#let render(section) = loose-page({
  let body = lists(section.data.parts, section.data.labels.titles)
  section-start(section.title)
  masthead(section.title)
  layout(area => {
    let size = if large { 14pt } else { fitting-size(body, area.width, area.height * 1.84, sizes(10.5pt, 8.5pt)) }
    text(size: if size == none { 10pt } else { size }, body)
  })
})
