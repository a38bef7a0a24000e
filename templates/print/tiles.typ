// Finding a size without `measure`, which looks up every paragraph, cell and bold word in the finished document. Typst
// does that again once there is one, and notes each look-up at every level of nesting. A tiling's body is laid out on its
// own, and that serves wherever the same is asked again: several times faster, in a fraction of the memory.

#import "theme.typ": options

// A tiling inherits no settings or rules, so ours are made again in it. A copied template may have others.
#let may-tile = not options.at("own_templates", default: false)

// Content under some rules, and a function that puts other content under the same. That spares making them again.
#let styled = text(red)[].func()
#let prepared(rules) = {
  let styles = rules[text].styles
  body => styled(body, styles)
}

#let in-this-type(body, size) = text(
  font: text.font,
  size: size.to-absolute(),
  weight: text.weight,
  style: text.style,
  lang: text.lang,
  number-type: text.number-type,
  spacing: text.spacing,
  hyphenate: text.hyphenate,
  body,
)

// A tiling may not be empty, and tells its size only in words, to two places.
#let rim = 1pt
#let told = regex("([0-9.]+)pt")

#let tile-size(body) = repr(tiling(pad(rim, body))).matches(told).map(found => float(found.captures.first()) * 1pt - 2 * rim)

// For a few words. Plain ones are quicker to `measure`.
#let width-of(words) = if may-tile { tile-size(in-this-type(words, 1em)).first() } else { measure(words).width }
