// An author's picture, with its words for a screen reader.

#import "theme.typ": picture

// A screen's pixel, on paper.
#let pixel = 0.75pt

#let described(data, ..size) = if data.alt == "" { picture(data.art, ..size) } else { image("/" + data.art, alt: data.alt, ..size) }
