#import "parts.typ": *

#let render(section) = loose-page({
  let data = section.data
  let monster = data.monster
  let body = {
    set par(leading: 0.5em, spacing: 0.75em)
    v(2pt)
    grid(
      columns: (auto, 1fr),
      column-gutter: 7mm,
      align: horizon,
      emblem(38mm, monster.icon, art: monster.art),
      {
        fit-words(monster.name, 26pt, (words, size) => display(size: size, words))
        danger(monster, size: 6.5pt)
        par(text(size: 1.1em, style: "italic", monster.description))
        v(0.3em)
        grid(columns: (auto, 1fr), column-gutter: 7pt, align: horizon, caption(monster.hp_label, size: 10pt, fill: accent), track(monster.hp, most: 26pt))
      },
    )
    v(0.4em)
    grid(
      columns: if data.prompts == () { (1fr,) } else { (1fr, 1fr) },
      column-gutter: 7mm,
      ..if data.prompts != () {
        (for (title, prompt) in data.prompts { block(below: 1em, caption(title, fill: accent, size: 8.5pt) + linebreak() + prompt) },)
      },
      frame({
        if monster.flavour != "" { par(emph(monster.flavour)) }
        special-rules(monster, box-size: 1em)
      }),
    )
    text(size: 0.85em, {
      outcomes(data)
      grid(
        columns: (1fr, 1fr),
        column-gutter: 7mm,
        title-rule(data.labels.titles.openings) + openings(data),
        title-rule(data.labels.titles.repeat) + sans(data.rules.repeat) + if data.repeat != () { repeat-track(data.repeat, size: 18pt) },
      )
    })
  }
  section-start(section.title)
  masthead(section.title)
  block(height: 1fr, layout(area => {
    let size = fitting-size(body, area.width, area.height, sizes(12pt, 7pt))
    if size == none { overflow(monster.name) }
    let page-body = text(size: if size == none { 7pt } else { size }, body)
    let room = area.height - measure(page-body, width: area.width).height - 14pt
    page-body
    if room > 55pt { block(above: 14pt, height: room - 1pt, width: 100%, title-rule(data.labels.titles.notes) + block(height: 1fr, width: 100%, spacing: 0pt, ruled())) }
  }))
})
