title: Interlude
note: What happens next?
dice: d12
rows:
  - The king gives you [[table:treasure]] in front of the whole hall. Who looks away?
  - A poet makes a song of your deed and gets one thing badly wrong. Do you correct it?
  - You lie [[dice:2d6]] days in a fever, nursed by an old enemy. What do you let slip?
  - A child is born and given your name. What do you hope it will not inherit?
  - "[[table:name]], drunk, calls you a liar at the feast. What part of the tale was a lie?"
  - You go back to [[table:place]] alone. What did you leave there?
  - There are [[dice:d6+1]] quiet years of barley and bees. What do you miss?
  - result: You find the lair, and something in it that was plainly loved. What do you do with it?
    needs: not island
  - A marriage is offered, to end a feud. Whom would you have chosen?
  - You teach a youngster to hold a shield. Which of your bad habits do they copy?
  - A ship is leaving for warmer coasts, with one bench free. Why do you stay?
  - You choose the headland for your barrow. What can be seen from there?
