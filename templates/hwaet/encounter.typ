#import "parts.typ": *
#import "/print/long-words.typ": at-most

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
        fit-words(monster.name, 26pt)
        danger(monster, size: 0.6em)
        par(text(size: 1.1em, style: "italic", monster.description))
        v(0.3em)
        grid(columns: (auto, 1fr), column-gutter: 7pt, align: horizon, at-most(45mm, caption(monster.hp_label, size: 10pt, fill: accent)), track(monster.hp, most: 26pt))
      },
    )
    v(0.4em)
    beside(
      ..if data.prompts != () {
        (for (title, prompt) in data.prompts { block(below: 1em, caption(title, fill: accent, size: 8.5pt) + linebreak() + prompt) },)
      },
      if monster.rules != () {
        frame({
          if monster.flavour != "" { par(emph(monster.flavour)) }
          special-rules(monster, box-size: 1em)
        })
      },
    )
    text(size: if large { 1em } else { 0.85em }, {
      outcomes(data)
      beside(
        title-rule(data.labels.titles.openings) + openings(data),
        title-rule(data.labels.titles.repeat) + sans(data.rules.repeat) + if data.repeat != () { repeat-track(data.repeat, size: 18pt) },
      )
    })
  }
  section-start(section.title)
  masthead(section.title)
  let notes = title-rule(data.labels.titles.notes) + block(height: 1fr, width: 100%, spacing: 0pt, ruled(data.labels.titles.notes))
  fill-page(monster.name, body, largest: 12pt, below: room => if room > 70pt { block(above: 14pt, height: room - 15pt, width: 100%, notes) })
})
