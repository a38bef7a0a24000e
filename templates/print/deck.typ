// Poker-size cards, and sheets of them that share their cut lines.

#import "lib.typ": *

#let card-size = (180pt, 252pt)

// The frame stands well in from the cut, so that a wandering blade does not show.
#let card(body) = block(width: card-size.at(0), height: card-size.at(1), inset: 6pt, block(
  width: 100%,
  height: 100%,
  inset: 7pt,
  radius: 5pt,
  stroke: 1pt + accent,
  {
    set par(leading: 0.38em, spacing: 0.55em)
    set text(hyphenate: false)
    body
  },
))

#let card-title(title) = block(width: 100%, below: 5pt, align(center, {
  set par(leading: 0.3em)
  let length = title.clusters().len()
  fit-words(title, if length > 32 { 9pt } else if length > 16 { 11pt } else { 13.5pt }, (words, size) => display(size: size, words))
}))

// Text at the foot, as large as fits, under an emblem that takes whatever room is left.
#let under-emblem(name, symbol, body, art: "") = block(height: 1fr, width: 100%, spacing: 0pt, layout(area => {
  let size = fitting-size(body, area.width, area.height - if art == "" { 46pt } else { 80pt }, sizes(9.25pt, 7.75pt))
  if size == none { size = fitting-size(body, area.width, area.height, sizes(7.75pt, 7pt)) }
  if size == none {
    overflow(name)
    size = 7pt
  }
  let words = block(width: 100%, align(top, text(size: size, body)))
  let room = area.height - measure(words, width: area.width).height
  let across = calc.min(room - 8pt, 84pt)
  block(height: area.height, width: 100%, {
    place(top + center, block(height: calc.max(room - 2pt, 0pt), align(horizon, {
      if art != "" and across >= 14pt {
        box(radius: 2pt, clip: true, picture(art, width: area.width, height: room - 6pt, fit: if room > 60pt { "cover" } else { "contain" }))
      } else if across >= 36pt { emblem(across, symbol) } else if across >= 14pt { icon(symbol, size: across) }
    })))
    place(bottom, words)
  })
}))

#let licence-card = card({
  card-title(imprint.title)
  under-emblem(imprint.title, imprint.icon, sans({
    par(imprint.notice)
    par(text(fill: soft, imprint.terms + " " + icon-credits))
  }))
})

#let cut-marks(across, down) = {
  let (width, height) = (card-size.at(0) * across, card-size.at(1) * down)
  let mark(x, y, dx, dy) = place(top + left, line(start: (x, y), end: (x + dx, y + dy), stroke: 0.4pt + ink))
  for column in range(across + 1) {
    for row in range(down + 1) {
      let (x, y) = (column * card-size.at(0), row * card-size.at(1))
      mark(x - 4pt, y, 8pt, 0pt)
      mark(x, y - 4pt, 0pt, 8pt)
    }
  }
}

#let deck(title, cards) = for (number, sheet) in cards.chunks(9).enumerate() {
  let (width, height) = (card-size.at(0) * 3, card-size.at(1) * 3)
  let side = (paper.at(0) - width) / 2
  page(margin: (x: side, y: (paper.at(1) - height) / 2), {
    if number == 0 { section-start(title) }
    cut-marks(calc.min(3, sheet.len()), calc.ceil(sheet.len() / 3))
    place(top + left, grid(columns: 3, ..sheet))
    // Letter has room for the attribution only beside the cards, and A4 only below them.
    if imprint.paper == "a4" { place(top + left, dy: height + 8pt, block(width: width, small-print)) } else {
      place(top + left, dx: width + 7pt, rotate(-90deg, reflow: true, block(width: height, small-print)))
    }
  })
}
