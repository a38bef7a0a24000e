// The job that Python hands over, and the theme's fonts and colours.

#let job = json(bytes(sys.inputs.job))
#let imprint = job.imprint
#let options = job.options
#let theme = imprint.theme

#let accent = rgb(theme.accent)
#let ink = rgb(theme.ink)
// White, unless the accent is too pale to carry it.
#let on-accent = if oklab(accent).components().first() > 68% { black } else { white }
#let solid = theme.fills == "solid"
#let tint = if theme.fills != "none" { accent.lighten(93%) }
#let soft = ink.lighten(if options.large_print { 10% } else { 28% })
#let faint = ink.lighten(62%)
#let hairline = 0.4pt + faint
// A stroke in the accent, thinner where ink is being saved.
#let pen(thickness) = (if tint == none { calc.min(thickness, 0.5pt) } else { thickness }) + accent
#let corner = theme.corners * 1pt

#let fallbacks = ("Libertinus Serif", "DejaVu Sans Mono", "New Computer Modern Math")
#let display-font = (theme.display_font, theme.body_font, ..fallbacks)
#let body-font = (theme.body_font, ..fallbacks)
#let label-font = (theme.label_font, theme.body_font, ..fallbacks)

#let papers = (a4: (210mm, 297mm), letter: (8.5in, 11in), a5: (148.5mm, 210mm), half-letter: (5.5in, 8.5in))
#let paper = papers.at((options.at("page", default: none), imprint.paper).find(name => name != none))

// Large print enlarges every size that is given in points. Sizes in em follow the text around them.
#let large = options.large_print
#let zoom = if large { 1.5 } else { 1 }
#let zoomed(size) = size.abs * zoom + size.em * 1em

#let display(body, size: 1em, fill: accent) = text(
  font: display-font,
  weight: theme.display_weight,
  size: zoomed(size) * theme.display_size / 100,
  fill: fill,
  hyphenate: false,
  if theme.capitals { upper(body) } else { body },
)
#let sans(size: 1em, ..style, body) = text(font: label-font, size: zoomed(size), ..style, body)
#let caption(body, size: 7.5pt, fill: soft) = sans(size: size, weight: 700, tracking: 0.06em, fill: fill, upper(body))

// Screen readers pass over decoration.
#let decoration = pdf.artifact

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
  image(bytes(svg), width: 100%, alt: data.alt)
}
