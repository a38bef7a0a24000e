title: Past
note: What are you known for?
dice: d12
rows:
  - "Swift: You carried the news of a lost battle, and got home before the people who had run away from it."
  - "Strong-backed: You brought your father down off the fell in a snowstorm, and the ewe he had gone up for."
  - "Keen-eyed: You took the silver arrow at the summer fair, from a lord’s son who was supposed to win."
  - "Hard-headed: A mill beam fell on you. The mill has not been the same since."
  - "Hard to Kill: They hanged you at [[table:place]]. It did not take."
  - "Wary: You were the only guest at that wedding who would not give up their knife at the door."
  - "Slippery: You have been locked in [[dice:d4+2]] different cellars, and never stayed for breakfast."
  - "Steadfast: You held a gate until dawn for a lord who had left by the other one."
  - "Hot-blooded: You answered a remark about your mother, and three families are still paying for it."
  - "Duellist: You carried a fencing master’s bag for [[dice:d6+2]] years, and watched."
  - "Fair-spoken: You talked two villages out of a war over a bull, and came away with the bull."
  - "Wayfinder: You drove cattle over the moss by night, and never asked whose they were."
