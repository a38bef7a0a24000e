// The job that Python hands over, and the theme's fonts and colours.

#let job = json(bytes(sys.inputs.job))
#let imprint = job.imprint
#let theme = imprint.theme

#let accent = rgb(theme.accent)
#let ink = rgb(theme.ink)
#let tint = accent.lighten(93%)
#let soft = ink.lighten(28%)
#let faint = ink.lighten(62%)
#let hairline = 0.4pt + faint

#let fallbacks = ("Libertinus Serif", "DejaVu Sans Mono", "New Computer Modern Math")
#let display-font = (theme.display_font, theme.body_font, ..fallbacks)
#let body-font = (theme.body_font, ..fallbacks)
#let label-font = (theme.label_font, theme.body_font, ..fallbacks)

#let paper = (a4: (210mm, 297mm), letter: (8.5in, 11in)).at(imprint.paper)

#let display(body, size: 1em, fill: accent) = text(font: display-font, weight: 700, size: size, fill: fill, hyphenate: false, body)
#let sans(..options, body) = text(font: label-font, ..options, body)
#let caption(body, size: 7.5pt, fill: soft) = sans(size: size, weight: 700, tracking: 0.06em, fill: fill, upper(body))

#let picture(art, ..options) = image("/" + art, alt: "", ..options)

#let icon(name, size: 1em, fill: accent) = box(image(
  bytes(job.icons.at(name).replace("<svg ", "<svg fill=\"" + fill.to-hex() + "\" ")),
  width: size,
  height: size,
  fit: "contain",
))
