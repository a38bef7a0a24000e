title: Sign-off
note: How do you close down?
rows:
  - That is all from me. Mind how you go.
  - We seem to be having technical difficulties, and I am them.
  - Here is some music, for quite a long time.
  - Goodnight, [[table:town]]. You deserved better.
  - If anyone wants me, I shall be in the car.
  - The views expressed were, I am afraid, my own.
  - Normal service will be resumed by somebody else.
  - I am told that it will be brighter later.
  - Do turn off your set at the wall.
  - This one is for [[table:name]], who said I should have been a dentist.
  - It is coming up to the hour, and so am I.
  - You have been listening. Thank you for that.
