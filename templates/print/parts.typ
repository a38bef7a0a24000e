// A book's parts, chapters and entries, and their titles.

#import "book-page.typ": *
#import "spans.typ": anchor

// Every part, chapter and entry in order. `within` holds the titles of the parts around it.
#let book-items(chapters) = {
  let (items, open) = ((), ())
  for chapter in chapters {
    let opens = chapter.role == "opening"
    let shared = 0
    let most = calc.min(open.len(), chapter.part.len() - int(opens))
    while shared < most and open.at(shared) == chapter.part.at(shared) { shared += 1 }
    for depth in range(shared, chapter.part.len()) {
      let bare = (id: "part/" + str(items.len()), title: chapter.part.at(depth), blocks: (), letters: 0)
      let own = if opens and depth + 1 == chapter.part.len() { chapter } else { bare }
      items.push((..own, role: "part", within: chapter.part.slice(0, depth)))
    }
    if not opens { items.push((..chapter, within: chapter.part)) }
    open = chapter.part
  }
  let names = items.map(item => (id: item.id, title: item.title, role: item.role, within: item.within, letters: item.letters))
  for (index, item) in items.enumerate() {
    let after = if item.role == "part" { names.slice(index + 1) } else { () }
    let inside = after.slice(0, after.position(each => each.within.len() <= item.within.len()))
    let members = inside.filter(each => each.within.len() == item.within.len() + 1)
    ((..item, letters: (item, ..inside).map(each => each.letters).sum(), members: members),)
  }
}

// About a page in two columns.
#let page-of-letters = 5500
#let most-chapters = 15

// Whether each item opens a page. Chapters that are mostly under a page, in a part or in a crowd, are really sections.
#let with-openings(items) = {
  let sizes = (:)
  for item in items.filter(item => item.role == "chapter") { sizes.insert(repr(item.within), (..sizes.at(repr(item.within), default: ()), item.letters)) }
  let are-sections(within) = {
    let own = sizes.at(repr(within)).sorted()
    (within != () or own.len() > most-chapters) and own.at(calc.quo(own.len(), 2)) < page-of-letters
  }
  let wanted = options.at("chapters", default: none)
  items.map(item => (..item, opens: if item.role == "entry" { false } else if item.role == "part" {
    item.within == () or wanted == "new-page" or (wanted == none and item.letters > 2 * page-of-letters)
  } else if wanted != none { wanted == "new-page" } else { not are-sections(item.within) }))
}

// A heading for the bookmarks and the running foot, which `draw` sets.
#let titled(item, draw) = {
  show heading: it => draw(it.body)
  place(anchor(item.id))
  [#heading(level: item.within.len() + 1, supplement: item.within.join(" · "), item.title)<titled>]
}

#let title-scale = if small or large { 0.74 } else { 1 }

// One that opens a page is larger, and in a theme with blocks of colour stands on one.
#let opener(title, opens: true, in-part: false) = {
  let size = title-scale * if opens { 32pt } else if in-part { 19pt } else { 23pt }
  set par(justify: false, leading: 0.35em)
  if solid and opens { return block(width: 100%, fill: accent, inset: (x: 6mm * title-scale, top: 13mm * title-scale, bottom: 6mm * title-scale), fit-words(title, size * 0.9, fill: on-accent)) }
  block(width: 100%, inset: (top: if opens { 7mm * title-scale } else { 0pt }), {
    fit-words(title, size)
    v(size * 0.34, weak: true)
    band(height: calc.max(6pt, size * 0.29))
  })
}

#let part-title(title) = block(width: 100%, {
  set par(justify: false, leading: 0.3em)
  let words(fill) = fit-words(title, if small or large { 25pt } else if title.len() > 30 { 30pt } else { 38pt }, fill: fill)
  let shield(fill) = emblem(paper.at(0) * 0.15, imprint.icon, art: imprint.logo, fill: fill)
  if solid {
    block(width: 100%, fill: accent, inset: paper.at(0) * 0.045, {
      align(right, shield(on-accent))
      block(spacing: 6mm, words(on-accent))
      band(height: 10pt, fill: on-accent)
    })
  } else {
    set align(center)
    v(paper.at(1) * 0.02)
    shield(accent)
    block(spacing: 7mm, words(accent))
    band(height: if small { 8pt } else { 11pt })
  }
})

#let lesser-part-title(item) = block(width: 100%, {
  set par(justify: false, leading: 0.35em)
  set align(if solid { left } else { center })
  set block(spacing: 9pt)
  band(height: 6.5pt)
  if item.within != () { block(below: 7pt, caption(item.within.last(), size: 8.5pt)) }
  block(fit-words(item.title, 26pt * title-scale))
  if not solid { band(height: 6.5pt) }
})

// Closes a chapter that leaves much of its last page bare.
#let tailpiece(left) = if left > paper.at(1) * 0.2 {
  let flank = decoration(line(length: 100%, stroke: pen(0.5pt)))
  block(above: 12mm, width: 100%, align(center, grid(columns: (16mm, auto, 16mm), column-gutter: 3mm, align: horizon, flank, icon(imprint.icon, size: 15pt), flank)))
}
