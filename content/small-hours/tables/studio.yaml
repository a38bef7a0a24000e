title: Studio
note: How is the night going?
rows:
  - The heating went off at midnight. You are presenting in a coat.
  - Rain on the skylight is coming through on the microphone.
  - The day presenter has left a note, and it is not a nice one.
  - There are [[dice:d4+1]] biscuits left to last until six.
  - The news reader is asleep under the desk.
  - A moth has got inside the ON AIR sign.
  - The power is out in [[table:town]], and everyone there has found a radio.
  - It is your birthday. Nobody has said.
  - The next record is the only one that you have not played twice.
  - A taxi driver from [[table:town]] has dropped off some chips, unasked.
  - The clock is [[dice:2d6]] minutes out, and you forget which way.
  - Somebody from a bigger station is said to be listening.
