# Carved capitals, plaitwork and a warm book face.
display_font: Cinzel
body_font: Vollkorn
label_font: Alegreya Sans
chart_font: Source Sans 3
display_weight: 700
display_size: 100
capitals: no
accent: "#8c2a1c"
ink: "#1f1a17"
coloured: yes
ornament: plait
fills: tint
corners: 4
