# Poster capitals on blocks of colour, for any genre.
display_font: Oswald
body_font: Source Sans 3
label_font: Source Sans 3
chart_font: Source Sans 3
display_weight: 600
display_size: 100
capitals: yes
accent: "#24478f"
ink: "#16181d"
coloured: yes
ornament: bar
fills: solid
corners: 0
