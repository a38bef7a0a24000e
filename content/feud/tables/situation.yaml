title: Situation
note: Why is there a quarrel?
dice: d12
rows:
  - They want a toll. There was no toll here yesterday.
  - They have a warrant with your name on it, nearly spelled right.
  - They are driving off cattle, and you know the brand.
  - They are about to hang someone who owes you money.
  - They have been paid [[dice:2d6x10]] [[silver]] to see that you never reach [[table:place]].
  - They are burying a kinsman, and one of them recognises your coat.
  - They have a prisoner, who calls out to you by name.
  - They have heard of your [[reputation]] and would like to have it.
  - They are digging something up, and you have just seen what.
  - They have sworn [[an oath]] that cannot be kept unless you break yours.
  - They hold the only dry shelter for miles, and night is coming.
  - They take you for someone else, who richly deserves this.
