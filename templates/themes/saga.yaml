display_font: Cinzel
body_font: Vollkorn
label_font: Alegreya Sans
accent: "#8c2a1c"
ink: "#1f1a17"
