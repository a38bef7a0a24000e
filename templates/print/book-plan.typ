// Deals each run of a book into pages, and leaves that for Python to read. Nothing is drawn.

#import "book-page.typ": body-size, column-count, frame-for, inside-pages, small
#import "initials.typ": with-initial
#import "keeping.typ": closed-up
#import "paging.typ": paged, plan-of
#import "pieces.typ": fixed
#import "sections.typ": laid-out, marked
#import "theme.typ": imprint, large, theme, zoom

// The titles' own bands part one chapter from the next, and no page is broken inside an entry.
#let own-blocks(item) = {
  let (blocks, is-words) = (marked(item.blocks), data => data.kind not in ("divider", "break"))
  if item.role == "entry" { return blocks.filter(is-words) }
  let (first, last) = (blocks.position(is-words), blocks.rev().position(is-words))
  if first == none { () } else { blocks.slice(first, blocks.len() - last) }
}

#let title-piece(item, frame) = {
  let source = (draws: "title", id: item.id, title: item.title, role: item.role, within: item.within, opens: item.opens, art: item.art, shrunk: frame.art)
  if item.role == "entry" { fixed(source, frame, across: if item.layout == none or item.layout.columns == 0 or large { column-count } else { item.layout.columns }, above: 1.9, below: 0.65, sticky: item.blocks != (), needs: 3 * frame.line) } else {
    fixed(source, frame, above: 3, below: if item.opens { 1.9 } else { 1.3 }, sticky: true, needs: frame.height * 0.1)
  }
}

#let contents-pieces(lines, frame) = {
  let across = if small or large { 1 } else if lines.len() > 110 { 3 } else if lines.len() > 34 { 2 } else { 1 }
  let size = if across == 3 { 0.92 } else if small or large or lines.len() > 70 { 1 } else { 1.1 }
  let room = if size > 1 { 0.75 } else { 0.5 }
  if imprint.pitch != "" { (fixed((draws: "pitch"), frame, below: 2.2),) }
  for (at, line) in lines.enumerate() {
    let leads = at + 1 < lines.len() and lines.at(at + 1).depth > line.depth
    let source = (draws: "contents", ..line, size: size, is-alone: across == 1)
    (fixed(source, frame, across: across, above: if line.depth == 0 { room * 2.4 } else { room }, below: room, sticky: leads),)
  }
}

#let member-pieces(members, frame) = members.map(line => {
  let across = if members.len() < 12 or small or large { 1 } else { 2 }
  fixed((draws: "contents", ..line, depth: 0, is_section: true, size: 1.1, is-alone: across == 1), frame, across: across, above: 0.8, below: 0.8)
})

#let index-pieces(groups, frame) = for group in groups {
  let across = if large { 1 } else if small { 2 } else { 3 }
  (fixed((draws: "initial", initial: group.initial), frame, across: across, above: 1.4, below: 0.55, sticky: true),)
  group.lines.map(line => fixed((draws: "index", ..line), frame, across: across, above: 0.45, below: 0.45))
}

#let item-pieces(item, frame) = {
  let place = (id: item.id, offset: item.within.len(), is-entry: item.role == "entry")
  laid-out((title-piece(item, frame),), with-initial(item, own-blocks(item)), frame, item.layout, item.id, place)
  if "lines" in item { contents-pieces(item.lines, frame) }
  if "groups" in item { index-pieces(item.groups, frame) }
  member-pieces(item.at("members", default: ()), frame)
}

#let runs-in(file) = json(file).first().data.runs

#let smallest-body = 9.5pt
#let step-down = 0.045

// Where a few lines would have the last page to themselves, closer spacing is tried, then smaller pictures and type.
// `first` is the plan at full size, which stands unless one of those saves a page.
// The run is read inside the context. Were it handed in, Typst would measure all of it again after any change.
#let planned(file, at, size, steps: 0, first: none) = text(size: size * (1 - steps * step-down), context {
  let items = runs-in(file).at(at)
  // What is set apart has a frame of its own, which may be reduced to a `scale`, with its pictures reduced to `art`.
  let frame = (..frame-for(text.size), columns: column-count, scale: 1, art: 1, may-turn: true)
  let pieces-in(frame) = items.map(item => item-pieces(item, frame)).flatten()
  let pieces = pieces-in(frame)
  let closes = items.last().role in ("chapter", "entry")
  let plan(pages) = (size: text.size / 1pt, closes: closes, unkept: pieces.map(each => each.unkept).sum(), pages: pages.map(page => plan-of(page, frame)))
  let said(plan) = [#metadata(json.encode(plan, pretty: false))<plan>]
  let pages = paged(pieces, frame)
  // A spread may leave its second page light.
  let is-fine = if first == none { pieces.any(each => each.starts-left) or pages.len() not in range(2, 15) or pages.last().left < frame.height * 0.74 } else { pages.len() < first.pages.len() }
  if is-fine { return said(plan(pages)) }
  let first = if first == none { plan(pages) } else { first }
  let is-free = theme.text.size == none and size * (1 - (steps + 1) * step-down) >= smallest-body * zoom
  let may-shrink = steps < 2 and (is-free or items.first().role in ("contents", "index"))
  let closeness = if may-shrink { 0.8 } else { 0.68 }
  let closer = paged(closed-up(pieces, closeness), frame)
  let has-art = items.any(item => item.art != "" or item.blocks.any(data => data.kind == "picture" and data.width == 0))
  for art in (0.82, 0.7) {
    if has-art and closer.len() >= first.pages.len() { closer = paged(closed-up(pieces-in((..frame, art: art)), 0.8), frame) }
  }
  if closer.len() < first.pages.len() { said(plan(closer)) } else if may-shrink { planned(file, at, size, steps: steps + 1, first: first) } else { said(first) }
})

// Typst lays out separate pages on separate cores.
#let render(section) = inside-pages(section.data.length, for at in range(section.data.runs.len()) { page(footer: none, planned(section.file, at, body-size(section.data.length))) })
