// A book's pages in pairs, on sheets that fold into one another for saddle stitching.

#import "lib.typ": *

#let render(section) = {
  let (file, pages) = section.data
  let total = 4 * calc.ceil(pages / 4)
  let half(number) = if number <= pages { image("/" + file, page: number, width: 100%, height: 100%) }
  for side in range(calc.quo(total, 2)) {
    let pair = (total - side, side + 1)
    page(flipped: true, margin: 0pt, foreground: none, grid(columns: (1fr, 1fr), rows: 100%, ..(if calc.even(side) { pair } else { pair.rev() }).map(half)))
  }
}
