title: Topic
note: What are they ringing about?
rows:
  - The new one-way system in [[table:town]].
  - result: A song that they can only hum.
    story: A song that {monster.they} can only hum.
  - Whether it is too late to apologise to [[table:name]].
  - Something that you said [[dice:d10+1]] years ago.
  - A noise in the loft. Listen, there it goes.
  - The right way to make a cup of tea.
  - A light over [[table:town]] that was not an aeroplane.
  - result: A dog that they have found, or that has found them.
    story: A dog that {monster.they} {monster:has/they=have} found, or that has found {monster.them}.
  - What things used to cost.
  - result: A letter that they have not opened.
    story: A letter that {monster.they} {monster:has/they=have} not opened.
  - Last week’s quiz, and in particular question four.
  - result: Nothing, really. They could not sleep.
    story: Nothing, really. {Monster.they} could not sleep.
