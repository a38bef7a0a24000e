// The rules that all text is set by, on a page and when it is only measured.

#import "theme.typ": accent, on-accent
#import "long-words.typ": long-words
#import "signs.typ": signed
#import "tiles.typ": may-tile, prepared

#let suit-sign = text.with(font: "DejaVu Sans Mono", size: 1.15em, style: "normal", top-edge: "x-height")
// After a red suit, it says that the suit is not on the accent, which spares asking.
#let paper-mark = "\u{2060}"
// A copied template may not know the mark.
#let on-paper(words) = if may-tile { words.replace("♥", "♥" + paper-mark).replace("♦", "♦" + paper-mark) } else { words }

#let lettering(body) = {
  show regex("[♠♣]|[♥♦]" + paper-mark + "?"): suit => if suit.text in "♠♣" { suit-sign(suit) } else if suit.text.ends-with(paper-mark) {
    suit-sign(fill: accent, suit.text.trim(paper-mark))
  } else { context suit-sign(fill: if text.fill == on-accent { on-accent } else { accent }, suit) }
  long-words(body)
}

#let lettered = prepared(body => lettering(signed(body)))
