// Pieces that several HWÆT printables share.

#import "/print/form.typ": fillable, tick, ticks
#import "/print/tables.typ": matrix-table
#import "/print/theme.typ": accent, caption, hairline, icon, ink, job, label-font, pen, sans, soft, zoom

#let die(name, size) = {
  let picture = "material/dice-" + name + "-outline"
  if picture in job.icons { icon(picture, size: size, fill: ink) } else { box(height: size, align(horizon, sans(weight: 700, name))) }
}

#let repeat-title = if fillable { job.sections.first().labels.at("titles", default: (:)).at("repeat", default: "") }

// A space for a coin at each step of a run of one action.
#let repeat-track(steps, size: 22pt) = grid(
  columns: steps.map(_ => 1fr),
  align: center,
  row-gutter: 3pt,
  ..steps.map(((_, name)) => die(name, size * zoom)),
  ..steps.map(((count, name)) => sans(size: 8pt, strong(count) + if name.starts-with("d") { text(fill: soft, " · " + name) })),
  ..if fillable { steps.map(((count, _)) => tick(label: repeat-title + " " + count, round: true)) },
)

#let danger(monster, size: 0.55em) = if monster.danger > 0 {
  caption(monster.danger_label + " " + str(monster.danger), size: size * 1.4)
  h(size * 0.7)
  for step in range(monster.most_danger) {
    box(inset: (x: size * 0.3), rotate(45deg, square(size: size * 0.8, stroke: pen(0.6pt), fill: if step < monster.danger { accent })))
  }
}

#let lead(name, body) = par(strong(name + ".") + " " + body)

#let special-rules(monster, box-size: 0.85em) = {
  set text(font: label-font)
  for (number, rule) in monster.rules.enumerate() {
    let is-phase = rule.at("is_phase", default: false)
    if is-phase { block(above: 0.7em, below: 0.6em, sticky: true, line(length: 100%, stroke: hairline)) }
    par({
      text(weight: 700, fill: if number == 0 or is-phase { accent } else { ink }, rule.name + ".")
      if rule.text != "" { " " + rule.text }
      if rule.timer > 0 { " " + box(ticks(rule.timer, size: box-size, round: true)) }
      if rule.counter > 0 { " " + box(ticks(rule.counter, size: box-size)) }
    })
  }
}

#let openings(data, boxes: false) = {
  set text(font: label-font)
  for (name, rule) in ((data.labels.sheet.your_opening, data.rules.opening), (data.labels.sheet.its_opening, data.rules.monster-opening)).filter(each => each.last() != "") {
    par(if boxes { tick(label: name) + h(4pt) } + strong(name + ".") + " " + rule)
  }
}

#let outcomes(data) = {
  block(breakable: false, matrix-table(data.outcomes))
  for (name, rule) in data.conditions { sans(lead(name, rule)) }
}
