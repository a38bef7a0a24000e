// A chapter's blocks as pieces for paging: which span the columns, which stay together, and how tall each is.

#import "book-page.typ": *
#import "cutting.typ": *
#import "flow.typ": flow, gallery-gutter, gallery-rows
#import "paging.typ": piece
#import "pictures.typ": is-large, picture-size, plate
#import "references.typ": sketched
#import "shelves.typ": entry-head, most-panels, runs-on
#import "spans.typ": anchor, plain, spans
#import "table-widths.typ": comfortable-width, extents-of, width-for

// A table with more rows than the first is taller than any column. One with more than the second pages itself.
#let (rows-measured, rows-paged) = (200, 1000)
#let longest-lead-in = 300

#let height-of(body, width) = measure(sketched(body), width: width).height

// Something that is never cut. Room is in em.
#let fixed(body, frame, across: 1, above: 1, below: 1, ..more) = {
  let em = 1em.to-absolute()
  piece(body, height-of(body, column-width(frame, across)), across: across, above: above * em, below: below * em, ..more)
}

#let footnotes-in(data) = if type(data) == array { data.map(footnotes-in).flatten() } else if type(data) != dictionary { () } else if "strong" in data {
  if data.footnote == none or data.footnote.blocks == () { () } else { (data.footnote,) }
} else { footnotes-in(data.values()) }

#let notes-height(data, frame) = if "\"footnote\":{" not in json.encode(data, pretty: false) { 0pt } else {
  let height(note) = height-of(sans(size: 9pt, note.blocks.map(each => [000 ] + spans(each.text)).join(parbreak())), frame.width)
  footnotes-in(data).map(note => height(note) + 0.8em.to-absolute()).sum(default: 0pt)
}

// Above and below, in em.
#let room-around(data) = if data.kind == "heading" { ((2.1, 0.8), (1.6, 0.65)).at(data.level - 2, default: (1.35, 0.6)) } else if is-title(data) {
  (1.35, 0.65)
} else if "stats" in data { (0.7, 0.8) } else if data.kind in ("paragraph", "listing") { (0.95, 0.95) } else if data.at("name", default: "") == "definition" {
  (0.6, 0.95)
} else { (1.3, 1.3) }

// `item` holds a block's `data`, and says how to `draw` it and where it stands.
#let measured(item, frame) = {
  let (data, width, em) = (item.data, column-width(frame, item.across), 1em.to-absolute())
  let rows = data.at("rows", default: ()).len()
  let body = item.at("before", default: none) + (item.draw)(data)
  let height = if rows > rows-measured { rows * frame.line } else { height-of(body, width) }
  let is-text = data.kind in ("paragraph", "listing") or (data.kind == "quote" and "name" not in data)
  let is-worth-it(room, least) = if is-text { room >= 1.4 * frame.line } else if least == auto {
    rows > 0 and height > frame.height * 0.36 and room > frame.height * 0.12
  } else {
    // What is long will be cut wherever it starts.
    room >= least * if height > frame.height * 0.6 { 0.45 } else { 1 }
  }
  let cut(room, least) = if not is-worth-it(room, least) or rows > rows-paged { none } else if data.kind == "picture" {
    let tallest = room - (height - picture-size(data, width).height) - 0.1pt
    if tallest > room / 2 { (measured((..item, data: (..data, tallest: tallest)), frame), none) }
  } else {
    // Two lines go over, at the least.
    let room = if is-text and least != 0pt { calc.min(room, height - 1.8 * frame.line) } else { room }
    let halves = cut-block(data, first => height-of((item.draw)(first), width) <= room, room / height, least == 0pt)
    if halves != none { (measured((..item, data: halves.first(), sticky: false), frame), measured((..item, data: halves.last(), before: none), frame)) }
  }
  let (above, below) = room-around(data).map(room => room * em * item.closeness)
  let below = if item.sticky and not is-title(data) { calc.min(below, 0.85 * em) } else { below }
  piece(body, height, across: item.across, above: above, below: below, sticky: item.sticky, notes: notes-height(data, frame), cut: cut)
}

// With what its columns need, which all the parts of it then share.
#let surveyed(data) = if data.kind != "table" or data.role in ("matrix", "log") or (data.role == "roll" and "cells" not in data) {
  (..data, paged: true, count: data.at("rows", default: ()).len())
} else { (..data, paged: true, count: data.rows.len(), extents: extents-of(data)) }

// Extents are measured in the body's type, and tables are set a little smaller.
#let spans-columns(data, column) = if data.kind == "table" {
  data.role in ("matrix", "log") or data.rows.len() > rows-paged or ("extents" in data and comfortable-width(data.extents) * 0.96 > column)
} else if data.kind == "picture" { is-large(data, column) } else if data.kind in ("quote", "panel") {
  data.blocks.any(inner => inner.kind == "table" and width-for(extents-of(inner), "least") * 0.8 > column)
} else { data.kind in ("figure", "gallery") }

// A gallery of short panels keeps its even rows. Any other runs down the columns.
#let unpacked(data, frame) = if data.kind != "gallery" { (surveyed(data),) } else if runs-on(data) {
  data.blocks.map(each => ((kind: "entry", panel: each), ..each.blocks.map(surveyed))).flatten()
} else {
  let rows = if column-count == 2 and not small and data.blocks.len() in range(2, most-panels + 1) { gallery-rows(data.blocks, frame.width, each => sketched(flow((each,)))) }
  if rows == none or rows.any(row => row.wide or row.height > frame.height * 0.3) { data.blocks.map(surveyed) } else {
    rows.map(row => (kind: "gallery", halves: row.items.map(each => (each,)), height: row.height))
  }
}

// Two narrow tables, each perhaps under a short title, stand side by side.
#let with-pairs(blocks, width) = {
  let is-narrow(data) = "extents" in data and data.rows.len() < 20 and width-for(data.extents, "most") < (width - gallery-gutter) / 2
  let is-label(data) = is-title(data) and data.at("level", default: 3) > 2 and letters-in(data) * 0.75em.to-absolute() < width / 2
  let unit(at) = if at < blocks.len() and is-narrow(blocks.at(at)) { 1 } else if at + 1 < blocks.len() and is-label(blocks.at(at)) and is-narrow(blocks.at(at + 1)) { 2 }
  let at = 0
  while at < blocks.len() {
    let size = unit(at)
    if size != none and unit(at + size) == size and (size == 2 or at == 0 or not is-title(blocks.at(at - 1)) or blocks.at(at - 1).kind == "heading") {
      ((kind: "pair", halves: blocks.slice(at, count: 2 * size).chunks(size)),)
      at += 2 * size
    } else {
      (blocks.at(at),)
      at += 1
    }
  }
  ()
}

#let leads-in(data, next) = if is-title(data) or data.kind == "entry" { true } else if next.kind in ("heading", "entry", "break") { false } else {
  data.kind == "paragraph" and letters-in(data) < longest-lead-in and (
    "stats" in data
      or data.text.all(part => part.strong)
      or plain(data.text).trim().ends-with(":")
      or next.kind in ("table", "gallery", "pair")
      or next.at("role", default: "") in ("note", "caption")
  )
}

// What leads up to something wide spans the columns with it. So do a few words that have wide things on both sides.
#let with-spans(items, frame) = {
  for at in range(items.len() - 1).rev() {
    if items.at(at).sticky and items.at(at + 1).across == 1 { items.at(at).across = 1 }
  }
  let start = 0
  for (at, item) in (..items, (across: 1)).enumerate() {
    if item.across > 1 { continue }
    let run = items.slice(start, at).map(each => each.data)
    let tables = run.filter(data => data.kind == "table")
    let is-brief = run.all(data => data.kind in ("paragraph", "heading", "table", "divider")) and run.map(letters-in).sum(default: 0) < 420
    let would-wrap(data) = "extents" in data and width-for(data.extents, "most") > column-width(frame, 2)
    if is-brief and (tables == () or (tables.len() == 1 and would-wrap(tables.first()))) { for each in range(start, at) { items.at(each).across = 1 } }
    start = at + 1
  }
  items
}

// `offset` is how deep in parts its headings lie. An entry's text is set closer, and keeps to its column if it can.
#let pieces-of(blocks, id, frame, offset: 0, is-entry: false) = {
  let draw(data) = {
    set heading(offset: offset)
    show heading: it => if is-entry { block(sans(weight: 700, fill: accent, it.body)) } else { it }
    if data.kind == "entry" { entry-head(data.panel, id) } else if "halves" in data {
      let halves = data.halves.map(half => flow(half, id: id, height: data.at("height", default: auto)))
      grid(columns: (1fr, 1fr), column-gutter: gallery-gutter, ..halves)
    } else { flow((data,), id: id) }
  }
  let column = column-width(frame, column-count) * if is-entry { 1.3 } else { 1 }
  let (items, before, is-wide, closeness) = ((), none, false, if is-entry { 0.8 } else { 1 })
  for data in with-pairs(blocks.map(data => unpacked(data, frame)).flatten(), column-width(frame, column-count)) {
    if data.kind == "anchor" { before += place(anchor(id + "#" + data.anchor)); continue }
    if data.kind == "break" and data.to in ("wide", "narrow") { is-wide = data.to == "wide"; continue }
    // A heading parts the text well enough.
    if data.kind == "heading" and items != () and items.last().data.kind == "divider" { before = items.pop().before + before }
    let across = if is-wide or (column-count > 1 and spans-columns(data, column)) { 1 } else { column-count }
    items.push((data: data, draw: draw, before: before, across: across, sticky: false, closeness: closeness))
    before = none
  }
  if items == () { return if before == none { () } else { (piece(before, 0pt),) } }
  items.last().before += before
  for at in range(items.len() - 1) { items.at(at).sticky = leads-in(items.at(at).data, items.at(at + 1).data) }
  if column-count > 1 and not is-entry { items = with-spans(items, frame) }
  let across = column-count
  for item in items {
    // A table that spans the columns is not left short of them.
    if item.across < column-count { item.data.fills = true }
    let data = item.data
    if data.kind == "break" {
      (piece(none, 0pt, across: across, ends: if data.to == "column" and across > 1 { "column" } else if data.to == "page" { "page" }),)
    } else if data.kind == "picture" and data.place == "page" {
      (piece(item.before, 0pt, across: across, plate: plate(data)),)
    } else if data.kind == "entry" {
      (fixed(item.before + draw(data), frame, across: item.across, above: 1.8, below: 0.6, sticky: true, needs: 3 * frame.line),)
    } else { (measured(item, frame),) }
    if data.kind != "break" and data.at("place", default: "") != "page" { across = item.across }
  }
}
