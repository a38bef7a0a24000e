// How tall something would be.

#import "lettering.typ": lettered
#import "tiles.typ": in-this-type, may-tile, tile-size

// With all the settings that our templates make around what they measure.
#let as-here(body, size) = {
  set par(leading: par.leading, spacing: par.spacing)
  set block(above: block.above, below: block.below)
  set list(marker: list.marker, indent: list.indent, body-indent: list.body-indent, spacing: list.spacing)
  set enum(numbering: enum.numbering, indent: enum.indent, body-indent: enum.body-indent, spacing: enum.spacing)
  in-this-type(lettered(body), size)
}

#let height-of(body, width, size: 1em) = if may-tile { tile-size(block(width: width.to-absolute(), as-here(body, size))).last() } else {
  measure(text(size: size, body), width: width).height
}
