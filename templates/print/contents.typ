// The lists of what a book holds: its contents, those of each part, and its index.

#import "pieces.typ": *
#import "references.typ": leading-to, page-numbers

#let leader = box(width: 1fr, inset: (x: 4pt), decoration(line(length: 100%, stroke: (dash: "dotted", paint: faint))))

#let listed(id, title, weight: 400) = {
  set par(justify: false, leading: 0.35em, hanging-indent: 1em)
  grid(columns: (1fr, auto), align: bottom, par(leading-to(id, title + leader)), sans(weight: weight, page-numbers((id,))))
}

#let most-sections = 40
#let most-repeats = 3

// Each part and chapter, and the sections under it. A list of entries, or a heading that many chapters share, is for the index.
#let contents-lines(items) = {
  let headings(item) = item.blocks.filter(data => data.kind == "heading" and data.level == 2).map(data => (id: item.id + "#" + data.anchor, title: plain(data.text).trim()))
  let (shown, counts) = (items.filter(item => item.role != "entry"), (:))
  for section in shown.map(headings).flatten() { counts.insert(section.title, counts.at(section.title, default: 0) + 1) }
  for item in shown {
    let sections = headings(item).filter(each => each.title != "" and counts.at(each.title) <= most-repeats)
    ((id: item.id, title: item.title, depth: item.within.len(), role: item.role),)
    if sections.len() <= most-sections { sections.map(each => (..each, depth: item.within.len() + 1, role: "section")) }
  }
}

#let contents(items, frame) = {
  let lines = contents-lines(items)
  let across = if small or large { 1 } else if lines.len() > 110 { 3 } else if lines.len() > 30 { 2 } else { 1 }
  let size = if across == 3 { 0.92em } else if small or large or lines.len() > 70 { 1em } else { 1.1em }
  let inset = if across == 1 and not (small or large) and not solid { 15% } else { 0pt }
  for (at, line) in lines.enumerate() {
    let words = if line.depth == 0 { display(line.title) } else if line.role == "section" { [#line.title] } else { strong(line.title) }
    let row = text(size: size, listed(line.id, words, weight: if line.role == "section" { 400 } else { 700 }))
    let body = block(inset: (left: inset + calc.min(line.depth, 3) * 0.8em, right: inset), row)
    let leads = at + 1 < lines.len() and lines.at(at + 1).depth > line.depth
    let room = if size == 1.1em { 0.75 } else { 0.5 }
    (fixed(body, frame, across: across, above: if line.depth == 0 { room * 2.4 } else { room }, below: room, sticky: leads),)
  }
}

#let part-contents(members, frame) = {
  let across = if members.len() < 12 or small or large { 1 } else { 2 }
  let inset = if across == 1 and not (small or large or solid) { 22% } else { 0pt }
  members.map(item => fixed(block(inset: (x: inset), text(size: 1.1em, listed(item.id, item.title))), frame, across: across, above: 0.8, below: 0.8))
}

// `groups` has each initial letter with its lines.
#let index(groups, frame) = for group in groups {
  let across = if large { 1 } else if small { 2 } else { 3 }
  (fixed(display(size: 1.25em, group.initial), frame, across: across, above: 1.4, below: 0.55, sticky: true),)
  for line in group.lines {
    let words = par(leading: 0.38em, hanging-indent: 1em, [#line.name#h(0.5em)#text(fill: accent, page-numbers(line.places))])
    (fixed(sans(size: if large { 1em } else { 0.95em }, words), frame, across: across, above: 0.45, below: 0.45),)
  }
}
