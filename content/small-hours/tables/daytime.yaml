title: Daytime
note: Why are you on nights?
rows:
  - You had the breakfast show until the incident with the mayor.
  - You have not slept properly for [[dice:d10+2]] years, and may as well be paid.
  - You came to mend the transmitter and somebody was off sick.
  - You are writing a novel, in the sense of owning a notebook.
  - You hope that [[table:name]] still listens.
  - It is the only slot where they let you choose the records.
  - You are looking after your father in the afternoons.
  - You were nearly famous, and like the dark.
  - You owe money to most of [[table:town]].
  - You asked for it. Nobody believes you.
  - You were a regular on the phone-in, and they gave up and hired you.
  - It was meant to be for two weeks.
