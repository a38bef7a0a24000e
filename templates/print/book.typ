// The rulebook: cover, contents, chapters and credits.

#import "flow.typ": *

#let cover = page(margin: 14mm, {
  place(rect(width: 100%, height: 100%, stroke: 1.6pt + accent))
  place(center + horizon, rect(width: 100% - 7pt, height: 100% - 7pt, stroke: 0.5pt + accent))
  set align(center)
  set par(leading: 0.3em, justify: false)
  block(width: 100%, height: 100%, inset: 14mm, {
    v(1.2fr)
    fit-words(imprint.title, if imprint.title.len() > 40 { 32pt } else { 54pt }, (words, size) => display(size: size, words))
    v(2mm)
    text(size: 16pt, style: "italic", imprint.subtitle)
    v(1.3fr)
    if imprint.cover == "" { emblem(paper.at(0) * 0.52, imprint.icon, art: imprint.logo) } else {
      picture(imprint.cover, width: 100%, height: paper.at(1) * 0.48, fit: "contain")
    }
    v(1.5fr)
    caption(job.title, size: 12pt, fill: accent)
    v(0pt)
    text(size: 13pt, imprint.author)
    v(0.4fr)
  })
})

// Chapters run on, but one starts only where a good part of it will follow on the page.
#let opener(title) = {
  let needed = paper.at(1) * 0.2
  block(above: 3.2em, below: 0pt, breakable: false, width: 100%, {
    set par(justify: false, leading: 0.35em)
    display(size: 25pt, title)
    v(9pt, weak: true)
    band(height: 8pt)
    v(needed)
  })
  v(16pt - needed)
}

#let running-foot = context {
  let chapter = query(heading.where(level: 1).before(here())).at(-1, default: none)
  set text(size: 8.5pt)
  grid(
    columns: (1fr, auto, 1fr),
    align: (left + horizon, center + horizon, right + horizon),
    display(fill: soft, imprint.title), sans(size: 10pt, weight: 700, fill: accent, counter(page).display()), if chapter != none { display(fill: soft, chapter.body) },
  )
}

#let render(section) = prose({
  cover
  set page(margin: (x: paper.at(0) * 0.11, top: 22mm, bottom: 25mm), footer: running-foot)
  set text(size: 11pt)
  set par(leading: 0.6em, spacing: 1em)
  show heading.where(level: 1): it => opener(it.body)

  opener(imprint.labels.contents)
  if imprint.pitch != "" { block(below: 1.6em, text(size: 1.1em, style: "italic", imprint.pitch)) }
  show outline.entry: it => {
    let chapter = it.level == 1
    block(above: if chapter { 1.05em } else { 0.5em }, link(it.element.location(), {
      if chapter { display(it.element.body) } else { h(1.2em) + it.element.body }
      box(width: 1fr, inset: (x: 4pt), line(length: 100%, stroke: (dash: "dotted", paint: faint)))
      sans(weight: if chapter { 700 } else { 400 }, it.page())
    }))
  }
  outline(title: none, depth: 2)
  pagebreak()

  for chapter in (..section.data.chapters, section.data.credits) {
    heading(level: 1, chapter.title)
    anchor(chapter.id)
    flow(chapter.blocks, id: chapter.id)
  }
})
