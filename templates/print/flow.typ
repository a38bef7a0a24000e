// Flowing blocks: prose, tables and panels.

#import "lib.typ": *

#let anchor(name) = [#metadata(name)<anchor>]

#let linked(address, body) = if address.contains(":") { link(address, text(fill: accent, body)) } else {
  context {
    // A kit holds only some of the chapters, so a link may have nowhere to go.
    let found = query(<anchor>).find(marker => marker.value == address)
    if found == none { body } else { link(found.location(), text(fill: accent, body)) }
  }
}

#let spans(parts) = for part in parts {
  let body = if part.code { raw(part.text) } else { part.text.split("\n").map(text).join(linebreak()) }
  if part.strong { body = strong(body) }
  if part.emphasis { body = emph(body) }
  if part.link == "" { body } else { linked(part.link, body) }
}

#let plain(parts) = parts.map(part => part.text).sum(default: "")

#let head-cell(body, ..options) = table.cell(..options, sans(weight: 700, fill: accent, body))

#let styled-table(..arguments) = {
  set text(font: label-font, hyphenate: false)
  set par(justify: false, leading: 0.42em)
  set table.cell(breakable: false)
  table(
    inset: (x: 0.5em, y: 0.42em),
    stroke: (_, y) => (bottom: if y == 0 { 0.8pt + accent } else { hairline }),
    ..arguments,
  )
}

#let widths(columns) = {
  let sizes = columns.map(column => (text: 1fr, wide: 1.75fr, narrow: auto, number: auto).at(column))
  let is-strip = columns.len() > 3 and columns.slice(1).all(column => column == "number")
  if is-strip { (auto, ..columns.slice(1).map(_ => 1fr)) } else if sizes.all(size => size == auto) { sizes.map(_ => 1fr) } else { sizes }
}

#let alignments(columns) = columns.map(column => if column == "number" { center } else { left })

#let note(body) = block(sticky: true, below: 0.6em, sans(style: "italic", fill: soft, body))

#let plain-table(data) = styled-table(
  columns: widths(data.columns),
  align: alignments(data.columns),
  fill: (_, y) => if data.role == "log" and calc.even(y) and y > 0 { tint },
  table.header(..data.head.map(cell => head-cell(spans(cell)))),
  ..data.rows.map(row => row.map(spans)).flatten(),
)

// An empty first cell continues the one above, and a short row stretches its last cell.
#let matrix-table(data) = {
  let cells = ()
  for (y, row) in data.rows.enumerate() {
    let continues = row.first() == ()
    let continued = y + 1 < data.rows.len() and data.rows.at(y + 1).first() == ()
    for (x, cell) in row.enumerate() {
      if x == 0 and continues { continue }
      cells.push(table.cell(
        rowspan: if x == 0 and continued { 2 } else { 1 },
        colspan: if x == row.len() - 1 { data.head.len() - x } else { 1 },
        fill: if continues { tint },
        stroke: (bottom: if continued and x > 0 { hairline } else { 0.6pt + ink }),
        if x == 1 and data.columns.at(1) == "narrow" { text(style: "italic", fill: soft, spans(cell)) } else { spans(cell) },
      ))
    }
  }
  styled-table(
    columns: widths(data.columns),
    align: left + horizon,
    table.header(..data.head.map(cell => table.cell(sans(weight: 700, size: 1.1em, spans(cell))))),
    ..cells,
  )
}

// Short entries are set several abreast.
#let abreast(data) = {
  let longest = calc.max(..data.rows.map(row => plain(row.last()).clusters().len()))
  if data.rows.len() > 20 and longest <= 12 { 3 } else if data.rows.len() >= 10 and longest <= 18 { 2 } else { 1 }
}

#let roll-table(data) = {
  let across = abreast(data)
  let down = calc.ceil(data.rows.len() / across)
  let cells = ()
  for y in range(down) {
    for x in range(across) {
      let row = data.rows.at(x * down + y, default: ((), ()))
      cells += (text(weight: 700, fill: accent, spans(row.first())), spans(row.last()))
    }
  }
  styled-table(
    columns: (auto, 1fr) * across,
    align: (right, left) * across,
    inset: (x: 0.35em, y: 0.34em),
    stroke: (_, y) => if y == 0 { (bottom: 0.8pt + accent) },
    fill: (_, y) => if calc.even(y) and y > 0 { tint },
    table.header(table.cell(colspan: 2 * across, align: left, inset: (x: 0pt, y: 0.35em), grid(
      columns: (1fr, auto),
      align: bottom,
      display(size: 1.15em, spans(data.head.last())) + h(0.6em) + text(style: "italic", fill: soft, data.note),
      text(weight: 700, spans(data.head.first())),
    ))),
    ..cells,
  )
}

#let panel-head(title, tag, symbol) = block(sticky: true, below: 0.6em, grid(
  columns: (auto, 1fr, auto),
  column-gutter: 0.55em,
  align: horizon,
  if symbol != "" { icon(symbol, size: 1.8em) },
  layout(_ => fit-words(title, 1.2em.to-absolute(), (words, size) => display(size: size, words))),
  sans(weight: 700, size: 1.1em, tag),
))

#let frame(body, height: auto) = block(width: 100%, height: height, inset: 0.8em, radius: 3pt, stroke: 0.6pt + accent, body)

#let gallery-gutter = 12pt

// Two abreast, in rows that never break. What is too tall for that gets a wide row of its own.
#let gallery-rows(items, width, sketch) = {
  let tall(item) = item.height > paper.at(1) / 2
  let left = items.map(data => (data: data, height: measure(sketch(data), width: (width - gallery-gutter) / 2).height))
  while left != () {
    let first = left.remove(0)
    // A table may skip ahead a little, to stand beside one of its own height.
    let reach = if first.data.kind == "table" { 3 } else { 1 }
    let near = left.slice(0, calc.min(reach, left.len())).enumerate().filter(((_, item)) => not tall(item))
    let misfit((index, item)) = calc.abs(item.height - first.height) + index * 24pt
    let row = (first, ..if near != () and not tall(first) { (left.remove(near.sorted(key: misfit).first().first()),) })
    ((items: row.map(item => item.data), height: calc.max(..row.map(item => item.height)), wide: tall(first)),)
  }
  ()
}

#let gallery(items, draw, sketch) = layout(area => for row in gallery-rows(items, area.width, sketch) {
  if row.wide { draw(row.items.first(), auto) } else {
    let cells = row.items.map(item => draw(item, row.height))
    block(breakable: false, below: gallery-gutter, grid(columns: (1fr, 1fr), column-gutter: gallery-gutter, ..cells))
  }
})

#let flow(blocks, id: "", height: auto) = for data in blocks {
  if data.at("anchor", default: "") != "" and data.kind != "heading" { place(anchor(id + "#" + data.anchor)) }
  if data.kind == "paragraph" {
    let body = spans(data.text)
    if data.text == () {} else if data.role == "note" { par(sans(style: "italic", fill: soft, body)) } else if data.role == "flavour" { par(emph(body)) } else { par(body) }
  } else if data.kind == "heading" {
    heading(level: data.level, spans(data.text))
    block(sticky: true, spacing: 0pt, anchor(id + "#" + data.anchor))
  } else if data.kind == "listing" {
    let items = data.items.map(item => flow(item, id: id))
    if data.start == none { list(tight: false, ..items) } else { enum(tight: false, start: data.start, ..items) }
  } else if data.kind == "quote" {
    block(stroke: (left: 2pt + accent), inset: (left: 1em, y: 0.3em), flow(data.blocks, id: id))
  } else if data.kind == "code" {
    raw(block: true, data.text)
  } else if data.kind == "divider" {
    align(center, box(width: 30%, band(height: 5pt)))
  } else if data.kind == "table" {
    if data.note != "" and data.role != "roll" { note(data.note) }
    let draw = (roll: roll-table, matrix: matrix-table).at(data.role, default: plain-table)
    layout(area => {
      let drawn = text(size: if data.role == "roll" { 0.92em } else { 0.95em }, draw(data))
      block(breakable: data.role == "log" or measure(drawn, width: area.width).height > paper.at(1) / 2, drawn)
    })
  } else if data.kind == "panel" {
    frame(height: height, {
      set par(justify: false, spacing: 0.65em, leading: 0.45em)
      set text(size: 0.92em, hyphenate: false)
      panel-head(data.title, data.tag, data.icon)
      if data.art != "" { block(radius: 2pt, clip: true, picture(data.art, width: 100%, height: 38mm)) }
      flow(data.blocks, id: id)
    })
  } else if data.kind == "figure" {
    block(breakable: false, width: 100%, {
      image(bytes(data.svg), width: 100%, alt: data.alt)
      if data.caption != "" { block(above: 0.5em, sans(size: 0.92em, style: "italic", fill: soft, data.caption)) }
    })
  } else if data.kind == "picture" {
    layout(area => {
      let natural = measure(picture(data.art, width: area.width))
      align(center, image("/" + data.art, alt: data.alt, height: calc.min(natural.height, paper.at(1) * 0.4)))
    })
  } else if data.kind == "gallery" {
    gallery(data.blocks, (item, height) => flow((item,), id: id, height: height), item => flow((item,)))
  }
}

#let prose(body) = {
  set list(marker: text(fill: accent, "•"), indent: 0.2em, body-indent: 0.7em, spacing: 0.75em)
  set enum(numbering: number => sans(weight: 700, fill: accent, size: 1.1em, str(number)), indent: 0.2em, body-indent: 0.7em, spacing: 0.75em)
  show heading.where(level: 2): it => block(above: 1.5em, below: 0.7em, sticky: true, display(size: 0.98em, it.body))
  show heading: it => if it.level > 2 { block(above: 1.2em, below: 0.6em, sticky: true, sans(weight: 700, it.body)) } else { it }
  body
}
