title: Voice
note: How do you sound?
rows:
  - Warm gravel
  - A librarian with a secret
  - Cocoa, with something in it
  - An airline pilot in light turbulence
  - Somebody’s favourite aunt
  - A cello with a cold
  - Far posher than you are
  - Always just about to laugh
  - A late train announcement, but kind
  - Forty a day, given up long ago
  - A snooker commentator
  - Much taller than you look
