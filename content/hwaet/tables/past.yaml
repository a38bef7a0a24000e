title: Past
note: What do people say of you?
dice: d12
rows:
  - You were found as a baby, adrift on a shield.
  - You lost a swimming match, and have an excuse involving whales.
  - You were outlawed for [[dice:d6+1]] winters over a killing that you do not regret.
  - You are the only one who came back from [[table:place]].
  - You lay by the hearth until you were twenty, and were thought to be useless.
  - You were sent as a hostage, and grew fonder of that hall than your own.
  - You ran, once. Only one other person knows.
  - You bought your freedom with [[table:treasure]], and never said where you got it.
  - You have outlived two lords, and are ashamed of it.
  - You were a poet until you ran out of other people’s deeds.
  - A seeress told you how you would die. You think she was guessing.
  - You owe your life to [[table:name]], who brings it up often.
