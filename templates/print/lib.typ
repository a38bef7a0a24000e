// What every printable shares: the page, its masthead and footer, and things to write in or tick.

#import "theme.typ": *
#import "ornament.typ": band, medallion

#let setup(body) = {
  set document(title: imprint.title + ": " + job.title, author: imprint.author)
  let draft-mark = rotate(-50deg, text(size: 110pt, weight: 700, fill: accent.transparentize(86%), upper(imprint.draft)))
  set page(width: paper.at(0), height: paper.at(1), foreground: if imprint.draft != "" { draft-mark })
  set text(font: body-font, size: 10pt, fill: ink, lang: imprint.language, number-type: "lining", spacing: 115%)
  set par(leading: 0.55em, spacing: 0.9em)
  show regex("[♠♣]"): set text(font: "DejaVu Sans Mono", size: 1.15em, style: "normal", top-edge: "x-height")
  show regex("[♥♦]"): set text(font: "DejaVu Sans Mono", size: 1.15em, style: "normal", top-edge: "x-height", fill: accent)
  body
  // Typst lets text run off a page in silence, so templates mark it and the build stops here.
  context {
    let names = query(<overflow>).map(marker => marker.value)
    assert(names == (), message: "overflow:" + json.encode(names, pretty: false))
  }
}

#let overflow(name) = [#metadata(name)<overflow>]

// The largest of `sizes` at which the body fits, or none.
#let fitting-size(body, width, height, sizes) = sizes.find(size => (
  measure(text(size: size, body), width: width).height <= height
))

#let sizes(largest, smallest) = range(int((largest - smallest) / 0.25pt) + 1).map(step => largest - step * 0.25pt)

// Fills the space around it, in the largest type that fits.
#let fit(name, body, largest: 10pt, smallest: 7pt) = layout(area => {
  let size = fitting-size(body, area.width, area.height, sizes(largest, smallest))
  if size == none { overflow(name) }
  block(width: 100%, height: area.height, text(size: if size == none { smallest } else { size }, body))
})

// A title shrinks a little to stay on one line, and as far as it must for its longest word.
#let fit-words(words, largest, style) = layout(area => {
  let scale(part) = calc.min(1, 0.99 * area.width / calc.max(1pt, measure(style(part, largest)).width))
  style(words, largest * if scale(words) >= 0.8 { scale(words) } else { calc.min(1, ..words.split().map(scale)) })
})

#let icon-credits = imprint.labels.icons + ": " + job.icon_credits.join("; ") + "."

#let small-print = sans(size: 6.3pt, fill: soft, hyphenate: false, {
  set par(leading: 0.4em, justify: false)
  (imprint.notice, imprint.terms, icon-credits).filter(part => part != "").join(" ")
})

// Marks where a section starts, for the bookmarks and a kit's contents.
#let section-start(title) = place(hide(heading(level: 1, title)))

// A loose page: the attribution at its foot, and a page number where there are several.
#let loose-page(body, margin: 13mm) = context {
  let footer = grid(
    columns: (1fr, 16pt),
    align: (left, right + bottom),
    small-print, context if counter(page).final().first() > 1 { sans(size: 8pt, fill: soft, counter(page).display()) },
  )
  let footer-height = measure(footer, width: paper.at(0) - 2 * margin).height
  page(margin: (x: margin, top: 12mm, bottom: footer-height + 12mm), footer: footer, footer-descent: 3.5mm, body)
}

// The game's own picture where it has one, and otherwise an icon on a shield.
#let emblem(size, name, art: "") = if art == "" { medallion(size, icon(name, size: size * 0.46)) } else {
  box(radius: 3pt, clip: true, picture(art, width: size, height: size, fit: "contain"))
}

#let masthead(title, kicker: imprint.title) = block(below: 10pt, {
  set par(leading: 0.35em, justify: false)
  grid(
    columns: (auto, 1fr, auto),
    column-gutter: 7pt,
    align: (horizon, horizon, right + horizon),
    if imprint.logo == "" { icon(imprint.icon, size: 20pt) } else { box(picture(imprint.logo, height: 22pt)) },
    fit-words(title, if title.len() > 45 { 14pt } else { 19pt }, (words, size) => display(size: size, words)),
    box(width: if kicker.len() > 30 { 45mm } else { auto }, display(size: 9pt, fill: soft, kicker)),
  )
  v(5pt, weak: true)
  band()
})

#let title-rule(title, hint: none) = block(below: 0.6em, sticky: true, width: 100%, stroke: (bottom: 0.7pt + accent), inset: (bottom: 3.5pt), {
  display(size: 10pt, title)
  if hint != none { h(1fr) + h(6pt) + sans(size: 8pt, style: "italic", fill: soft, hint) }
})

#let tick(size: 9pt, round: false, ticked: false) = box(
  baseline: 15%,
  width: size,
  height: size,
  radius: if round { 50% } else { 1pt },
  stroke: 0.6pt + ink,
  fill: white,
  if ticked { align(center + horizon, circle(radius: size * 0.28, fill: ink)) },
)

#let ticks(count, ..options) = box(range(count).map(_ => tick(..options)).join(h(2pt)))

// A ruled line with its label, blank or filled in.
#let field(label, value: "", height: 19pt, size: 10.5pt) = block(width: 100%, spacing: 0pt, stroke: (bottom: hairline), inset: (bottom: 3.5pt), grid(
  columns: (auto, 1fr),
  column-gutter: 7pt,
  align: bottom,
  box(height: height - 3.5pt, align(bottom, caption(label))), pad(top: 4pt, text(size: size, value)),
))

// As many ruled lines as the space holds.
#let ruled(pitch: 19pt, lead: _ => none) = layout(area => {
  let count = int(area.height / pitch)
  for line in range(count) {
    block(width: 100%, height: area.height / count, spacing: 0pt, stroke: (bottom: hairline), inset: (bottom: 3.5pt), align(bottom, lead(line)))
  }
})

// Numbered spaces for a coin or a pencil. A total too long for that gets a line to write on.
#let track(total, most: 24pt, per-row: 12, rows: 3, marked: true) = layout(area => {
  if total > per-row * rows { return field(str(total)) }
  let across = calc.ceil(total / calc.ceil(total / per-row))
  let gap = calc.min(most / 7, area.width / across / 9)
  let size = calc.min(most, (area.width + gap) / across - gap)
  grid(
    columns: across,
    gutter: gap,
    ..range(1, total + 1).map(number => box(
      width: size,
      height: size,
      radius: 50%,
      stroke: (if marked and number == total { 1.2pt + accent } else { 0.6pt + ink }),
      align(center + horizon, sans(size: calc.max(7pt, size * 0.42), weight: 700, fill: if marked and number == total { accent } else { soft }, str(number))),
    )),
  )
})
