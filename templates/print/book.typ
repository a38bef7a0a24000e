// The rulebook: cover, contents, chapters, index and credits.

#import "contents.typ": *
#import "cover.typ": cover
#import "flow.typ": prose
#import "paging.typ": drawn-pages, paged
#import "parts.typ": *
#import "shelves.typ": entry-title

// The titles' own bands part one chapter from the next, and no page is broken inside an entry.
#let own-blocks(item) = {
  let is-words(data) = data.kind != "divider" and (data.kind != "break" or data.to in ("wide", "narrow"))
  if item.role == "entry" { return item.blocks.filter(is-words) }
  let (first, last) = (item.blocks.position(is-words), item.blocks.rev().position(is-words))
  if first == none { () } else { item.blocks.slice(first, item.blocks.len() - last) }
}

#let title-piece(item, frame) = if item.role == "entry" {
  fixed(titled(item, entry-title), frame, across: column-count, above: 1.9, below: 0.65, sticky: item.blocks != (), needs: 3 * frame.line)
} else {
  let draw = if item.role != "part" { _ => opener(item.title, opens: item.opens, in-part: item.within != ()) } else if item.within == () {
    _ => part-title(item.title)
  } else { _ => lesser-part-title(item) }
  fixed(titled(item, draw), frame, above: 3, below: if item.opens { 1.9 } else { 1.3 }, sticky: true, needs: frame.height * 0.1)
}

#let item-pieces(item, frame) = if "id" in item { (title-piece(item, frame),) } + if "lines" in item { (item.lines)(frame) } else {
  pieces-of(own-blocks(item), item.id, frame, offset: item.within.len(), is-entry: item.role == "entry")
}

#let smallest-body = 9.5pt

// Items that share pages. Where a few lines would have the last page to themselves, smaller type is tried:
// `beats` is the number of pages that it must then come under.
#let set-run(items, size, closes, scale: 1, beats: none) = text(size: size * scale, context {
  let frame = frame-for(size * scale)
  let pieces = items.map(item => item-pieces(item, frame)).flatten()
  // A part that has its page to itself lists what is in it.
  let is-bare-part = items.len() == 1 and items.first().role == "part"
  if is-bare-part { pieces += part-contents(items.first().members, frame) }
  let pages = paged(pieces, frame)
  let count = if beats == none { pages.len() } else { beats }
  let spills = if beats == none { count in range(2, 7) and pages.last().left > frame.height * 0.78 } else { pages.len() >= beats }
  if spills {
    let closer = paged(pieces.map(each => (..each, above: each.above * 0.75, below: each.below * 0.85)), frame)
    if closer.len() < count { pages = closer } else if (size * (scale - 0.045) >= smallest-body * zoom or items.all(item => "lines" in item)) and scale > 0.95 {
      return set-run(items, size, closes, scale: scale - 0.045, beats: count)
    } else if beats != none { return set-run(items, size, closes, beats: count + 1) }
  }
  drawn-pages(pages, frame, ending: if closes and not is-bare-part { tailpiece } else { _ => none })
})

#let runs(items) = {
  let starts = range(items.len()).filter(at => at == 0 or items.at(at).opens)
  starts.zip((..starts.slice(calc.min(1, starts.len())), items.len())).map(((from, to)) => items.slice(from, to))
}

#let render(section) = prose({
  cover
  let data = section.data
  let size = body-size(data.chapters.map(each => each.letters).sum(default: 0))
  let items = with-openings(book-items(data.chapters))
  let back-matter(title, id, ..more) = (title: title, id: id, role: "chapter", within: (), blocks: (), opens: true, ..more.named())
  if data.index != () { items.push(back-matter(imprint.labels.index, "book/index", lines: index.with(data.index))) }
  // The credits share the last page of the index or of a book that runs on.
  items.push(back-matter(data.credits.title, data.credits.id, blocks: data.credits.blocks, opens: data.index == () and options.at("chapters", default: none) != "run-on"))
  show: inside-pages.with(size)
  let pitch(frame) = if imprint.pitch != "" { (fixed(text(size: 1.15em, style: "italic", imprint.pitch), frame, below: 2.2),) }
  set-run(((lines: frame => (fixed(opener(imprint.labels.contents), frame, below: 1.9, sticky: true),) + pitch(frame) + contents(items, frame), role: "contents"),), size, false)
  for run in runs(items) { set-run(run, size, run.last().id != data.credits.id) }
})
