// What all the sections of a job share, and the theme's fonts and colours.

#let job = json(bytes(sys.inputs.job))
#let imprint = job.imprint
#let options = job.options
#let theme = imprint.theme

// A book, a deck and a loose sheet may each have a ground of another colour, and inks to suit.
#let palette = theme.palettes.at(job.ground)
#let (ground, own-ink, accent, second) = ("page", "ink", "accent", "second").map(role => rgb(palette.at(role)))
#let lightness(paint) = oklab(paint).components().first()
#let is-light(paint) = lightness(paint) > 68%
#let is-dark = is-light(own-ink)
// Part of the way to the ground's colour.
#let faded(paint, share) = color.mix((paint, 100% - share), (ground, share), space: rgb)
// A press would make small text of four inks that never quite meet, so for a shop it is pure black.
#let press-black = if not is-dark { options.at("black", default: none) }
#let faded-ink(share) = if press-black == "cmyk" { cmyk(0%, 0%, 0%, 100% - share) } else if press-black == "rgb" { rgb(share, share, share) } else { faded(own-ink, share) }
#let ink = if press-black == none { own-ink } else { faded-ink(0%) }
// For lettering on a colour: the ground's own, unless that would not show.
#let on(paint) = {
  let apart(other) = calc.abs((lightness(other) - lightness(paint)) / 1%)
  if apart(ground) >= 32 { ground } else { (white, if press-black == none { rgb(theme.ink) } else { ink }).sorted(key: apart).last() }
}
#let on-accent = on(accent)
// Whether titles stand on blocks of colour.
#let solid = theme.fills == "solid"
#let tint = if not theme.save_ink { rgb(palette.tint) }
#let soft = faded-ink(if options.large_print { 10% } else { 28% })
#let faint = faded-ink(62%)
#let hairline = 0.4pt + faint
// A colour as theme.yaml gives it. One that was picked for another kind of ground gives way to `instead`.
#let paint(name, instead: accent) = if name == "none" { none } else if name == "ink" { ink } else if name in palette { rgb(palette.at(name)) } else if palette.is_own { rgb(name) } else { instead }
// A stroke in the accent, thinner where ink is being saved.
#let pen(thickness) = (if tint == none { calc.min(thickness, 0.5pt) } else { thickness }) + accent
#let corner = theme.corners * 1pt

#let fallbacks = ("Libertinus Serif", "DejaVu Sans Mono", "New Computer Modern Math")
#let display-font = (theme.display_font, theme.body_font, ..fallbacks)
#let body-font = (theme.body_font, ..fallbacks)
#let label-font = (theme.label_font, theme.body_font, ..fallbacks)

#let papers = (a4: (210mm, 297mm), letter: (8.5in, 11in), a5: (148.5mm, 210mm), half-letter: (5.5in, 8.5in))
#let page-size = (options.at("page", default: none), imprint.paper).find(size => size != none)
#let paper = if type(page-size) == str { papers.at(page-size) } else { page-size.map(side => side * 1pt) }

// Large print enlarges every size that is given in points. Sizes in em follow the text around them.
#let large = options.large_print
#let zoom = if large { 1.5 } else { 1 }
#let zoomed(size) = size.abs * zoom + size.em * 1em

// A title, in the lettering that the theme has for all of them or for one level of heading.
#let display(body, size: 1em, fill: accent, look: theme.headings) = text(
  font: (display: display-font, body: body-font, label: label-font).at(look.font, default: (look.font, ..body-font)),
  weight: look.weight,
  size: zoomed(size) * if look.font == "display" { theme.headings.scale / 100 } else { 1 },
  fill: fill,
  tracking: look.letter_spacing * 0.01em,
  hyphenate: false,
  ..if look.italic { (style: "italic") },
  (upper: upper, lower: lower).at(look.case, default: words => words)(body),
)
#let sans(size: 1em, ..style, body) = text(font: label-font, size: zoomed(size), ..style, body)
#let caption(body, size: 7.5pt, fill: soft) = sans(size: size, weight: 700, tracking: 0.06em, fill: fill, upper(body))

// Screen readers pass over decoration.
#let decoration = pdf.artifact

// Much art is dark lines on nothing, which a dark page would swallow.
#let on-mount(art) = if is-dark and theme.page.mount_pictures { box(fill: ink, art) } else { art }

#let picture(art, ..style) = decoration(image("/" + art, ..style))

#let icon(name, size: 1em, fill: accent, hollow: false) = {
  let paint = if hollow { "fill='none' stroke-width='2%' stroke-linejoin='round' stroke" } else { "fill" }
  let svg = job.icons.at(name).replace("<svg ", "<svg " + paint + "='" + fill.to-hex() + "' ")
  box(decoration(image(bytes(svg), width: size, height: size, fit: "contain")))
}

// In an SVG, a variable font that is asked for the normal weight gives its thinnest.
#let chart(data) = {
  let weight = if "font-weight" in data.svg.slice(0, data.svg.position(">")) { "" } else { "font-weight='500' " }
  let svg = data.svg.replace("font-family=\"", weight + "font-family=\"'" + theme.chart_font + "', ", count: 1)
  // It is drawn in the inks for white paper.
  let drawn = image(bytes(svg), width: 100%, alt: data.alt)
  if is-dark { block(fill: white, inset: 4pt, drawn) } else { drawn }
}
