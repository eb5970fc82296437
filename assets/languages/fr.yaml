messages:
  met: "{monster} surgit !"
  won: "{monster} en a assez, et s’assoit."
  lost: Tu en as assez. Tu t’allonges un peu, et tu vois des étoiles.
  fled: "Tu files, et {monster} continue de parler dans le vide."
