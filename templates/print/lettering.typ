// The rules that all text is set by, on a page and when it is only measured.

#import "theme.typ": accent, on-accent
#import "long-words.typ": long-words
#import "signs.typ": signed
#import "tiles.typ": prepared

#let lettering(body) = {
  show regex("[♠♣♥♦]"): suit => context {
    let red = suit.text in "♥♦" and text.fill != on-accent
    text(font: "DejaVu Sans Mono", size: 1.15em, style: "normal", top-edge: "x-height", fill: if red { accent } else { text.fill }, suit)
  }
  long-words(body)
}

#let lettered = prepared(body => lettering(signed(body)))
