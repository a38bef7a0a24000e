// The rulebook's front cover.

#import "cover-faces.typ": all-round, cover-page, front, options

// A printer may want it in a file of its own.
#let cover = if not options.at("cover_apart", default: false) { cover-page(front(all-round)) }
