#import "parts.typ": *

#let stat-column(stat, value) = align(center, {
  set par(spacing: 0.5em, leading: 0.4em)
  fit-words(stat.long, 11pt, (words, size) => display(size: size, words))
  medallion(62pt, rim: 6pt, if value != none { text(size: 23pt, weight: 700, str(value)) })
  for action in stat.actions {
    par(sans(strong(action.name) + " " + action.roll))
    par(sans(size: 0.88em, style: "italic", fill: soft, action.about))
  }
})

#let hit-points(data, hero) = {
  let labels = data.labels.sheet
  title-rule(labels.hp, hint: labels.hp_hint)
  grid(
    columns: (auto, 1fr),
    column-gutter: 12pt,
    align: horizon,
    box(width: 48pt, height: 36pt, radius: 3pt, stroke: 1pt + accent, {
      place(top + center, dy: 3.5pt, caption(labels.starting, size: 6.5pt))
      if hero.hp != none { place(bottom + center, dy: -6pt, text(size: 19pt, weight: 700, str(hero.hp))) }
    }),
    track(if hero.hp == none { data.most_hp } else { hero.hp }, most: 34pt, per-row: 20, rows: 2, marked: hero.hp != none),
  )
}

#let bonus-box(data, hero) = {
  let labels = data.labels.sheet
  let blank = hero.stats == none
  let shown = data.bonuses.filter(bonus => blank or bonus.id == hero.bonus)
  set text(font: label-font)
  title-rule(labels.bonus + h(10pt) + tick() + " " + caption(labels.spent), hint: if blank { labels.choose_bonus } else { labels.bonus_hint })
  if blank {
    grid(columns: (auto, 1fr) * 2, column-gutter: (5pt, 7mm, 5pt), row-gutter: 0.7em, ..shown.map(bonus => (tick(round: true), lead(bonus.name + " (" + bonus.stat + ")", bonus.text))).flatten())
  } else if shown == () { data.labels.names.no_bonus } else {
    for bonus in shown { text(size: 1.15em, lead(bonus.name + " (" + bonus.stat + ")", bonus.text)) }
  }
}

#let filled(title, body, hint: none) = block(height: 100%, width: 100%, title-rule(title, hint: hint) + block(height: 1fr, width: 100%, above: 0pt, body))

#let record(data) = {
  let labels = data.labels.sheet
  let lineage = (labels.parent, labels.avenging, labels.killed_by, labels.last_words, labels.heir)
  grid(
    columns: (1fr, 1fr),
    rows: (100%,),
    column-gutter: 7mm,
    layout(area => grid(
      rows: (78pt, area.height - 88pt),
      row-gutter: 10pt,
      filled(labels.conditions, hint: labels.rounds_left, ruled(lead: _ => h(1fr) + ticks(6, round: true))),
      filled(labels.slain, ruled(lead: line => caption(str(line + 1)))),
    )),
    filled(labels.lineage, layout(area => {
      let lines = calc.max(lineage.len(), int(area.height / 21pt))
      // Any spare lines go to the last words.
      for label in (..lineage.slice(0, 4), ..("",) * (lines - lineage.len()), lineage.last()) { field(label, height: area.height / lines) }
    })),
  )
}

#let sheet(data, hero) = {
  let labels = data.labels.sheet
  let upper = {
    set par(leading: 0.42em, spacing: 0.6em)
    field(labels.name, value: display(fill: ink, hero.name), height: 24pt, size: if hero.name.len() > 30 { 12pt } else { 19pt })
    for (label, value) in hero.details { field(label, value: value, height: 21pt, size: 1.15em) }
    v(1.3em)
    grid(columns: data.stats.map(_ => 1fr), column-gutter: 6pt, ..data.stats.map(stat => stat-column(stat, if hero.stats != none { hero.stats.at(stat.id) })))
    if hero.stats == none { block(above: 0.9em, width: 100%, fill: tint, inset: 0.55em, radius: 2pt, sans(size: 0.92em, data.creation.join(" "))) }
    v(0.9em)
    hit-points(data, hero)
    if data.bonuses != () {
      v(0.9em)
      bonus-box(data, hero)
    }
    v(0.9em)
    grid(
      columns: if data.repeat == () { (1fr,) } else { (1fr, 1fr) },
      column-gutter: 7mm,
      ..if data.repeat != () {
        (title-rule(data.labels.titles.repeat) + repeat-track(data.repeat, size: 25pt) + sans(size: 0.92em, par(data.rules.repeat)),)
      },
      title-rule(data.labels.titles.openings) + openings(data, marker: tick() + h(4pt)),
    )
  }
  masthead(data.labels.titles.sheet)
  block(height: 1fr, above: 0pt, layout(area => {
    let least-record = 160pt
    let size = fitting-size(upper, area.width, area.height - least-record, sizes(10pt, 7pt))
    if size == none { overflow(if hero.name == "" { data.labels.titles.sheet } else { hero.name }) }
    let upper = text(size: if size == none { 7pt } else { size }, upper)
    let room = calc.max(area.height - measure(upper, width: area.width).height - 13pt, least-record - 13pt)
    upper
    block(above: 12pt, height: room, width: 100%, record(data))
  }))
}

#let render(section) = for (number, hero) in section.data.heroes.enumerate() {
  loose-page({
    if number == 0 { section-start(section.title) }
    sheet(section.data, hero)
  })
}
