title: Twist
note: What do you not know yet?
dice: d12
rows:
  - One of them is your cousin.
  - They have not been paid, and are open to offers.
  - A ballad-maker is watching from the hedge.
  - They are in the right.
  - One is badly hurt already, and hiding it from the rest.
  - They were told that you would be alone.
  - Today is a holy day, and blood shed on it costs double.
  - Their friends are [[dice:d6+1]] minutes away.
  - One of them would rather settle it by single combat.
  - They are running from something worse.
  - Whoever sent them sent you too.
  - The youngest has never been in a fight, and has a mother who forgets nothing.
