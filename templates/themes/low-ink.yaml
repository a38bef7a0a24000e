# Black alone, in light type and thin lines, with nothing filled in.
display_font: EB Garamond
body_font: EB Garamond
label_font: Alegreya Sans
chart_font: Source Sans 3
display_weight: 500
display_size: 120
capitals: no
accent: "#222222"
ink: "#111111"
coloured: no
ornament: none
fills: none
corners: 2
