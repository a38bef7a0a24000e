title: Topic
note: What are they ringing about?
rows:
  - The new one-way system in [[table:town]].
  - A song that they can only hum.
  - Whether it is too late to apologise to [[table:name]].
  - Something that you said [[dice:d10+1]] years ago.
  - A noise in the loft. Listen, there it goes.
  - The right way to make a cup of tea.
  - A light over [[table:town]] that was not an aeroplane.
  - A dog that they have found, or that has found them.
  - What things used to cost.
  - A letter that they have not opened.
  - Last week’s quiz, and in particular question four.
  - Nothing, really. They could not sleep.
