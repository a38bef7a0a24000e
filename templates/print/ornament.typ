// A three-strand plait, as a band and as a ring.

#import "theme.typ": *

// Each piece runs from under one strand, over the next, to under the third.
// `point` maps a distance along the plait, in pieces, and an offset from -1 to 1, to the page.
#let plait(pieces, point, thickness, fill) = {
  let gap = 0.115
  let steps = 8
  let parts = ()
  for piece in range(pieces) {
    for step in range(steps + 1) {
      let along = gap + (1 - 2 * gap) * step / steps
      let across = calc.sin((along - 1 / 6) * 180deg) * (if calc.even(piece) { 1 } else { -1 })
      let at = point(piece + 3 * along, across)
      parts.push(if step == 0 { curve.move(at) } else { curve.line(at) })
    }
  }
  place(top + left, curve(stroke: (paint: fill, thickness: thickness, cap: "round", join: "round"), ..parts))
}

#let band(height: 7pt, fill: accent) = layout(area => {
  let thickness = height * 0.17
  let pieces = calc.max(1, int(area.width / (height * 0.62)) - 2)
  let pitch = area.width / (pieces + 2)
  let point(along, across) = (along * pitch, height / 2 + across * (height - thickness) / 2)
  block(width: 100%, height: height, plait(pieces, point, thickness, fill))
})

// A round shield with something on its boss.
#let medallion(size, body, rim: auto, fill: accent) = {
  let rim = if rim == auto { size * 0.105 } else { rim }
  let radius = size / 2 - rim * 0.78
  let pieces = 2 * int(calc.pi * radius / (rim * 0.62))
  let point(along, across) = {
    let (turn, reach) = (along / pieces * 360deg, radius + across * rim * 0.41)
    (size / 2 + reach * calc.cos(turn), size / 2 + reach * calc.sin(turn))
  }
  box(width: size, height: size, {
    place(center + horizon, circle(radius: size / 2, stroke: rim * 0.1 + fill))
    place(center + horizon, circle(radius: size / 2 - rim * 1.56, stroke: rim * 0.1 + fill))
    plait(pieces, point, rim * 0.17, fill)
    place(center + horizon, body)
  })
}
