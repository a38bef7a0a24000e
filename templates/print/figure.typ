// One chart by itself, for posting as a picture.

#import "lib.typ": *

#let render(section) = page(width: 170mm, height: auto, margin: 5mm, fill: white, {
  image(bytes(section.data.svg), width: 100%, alt: section.data.alt)
  sans(size: 8pt, style: "italic", fill: soft, section.data.caption)
  block(small-print)
})
