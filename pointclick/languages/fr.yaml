# Les mots du moteur, en français. en.yaml explique chaque liste.

name: Français

grammar:
  verbs:
    look:
      - regarder|regarde|regardez|regardons|examiner|examine|examinez|observer|observe|inspecter|inspecte|voir|vois|décrire|décris|sentir|sens|admirer|admire|x THING
      - regarder|regarde par THING
      - jeter|jette un oeil à|au|aux|sur THING
      - jeter|jette un coup d'oeil à|au|aux|sur THING
      - c'est quoi|qui THING
      - qu'est-ce que c'est| que| THING
      - qui est THING
      - montre-moi THING
    take:
      - prendre|prends|prend|prenez|prenons|ramasser|ramasse|ramassez|attraper|attrape|cueillir|cueille|récupérer|récupère|saisir|saisis|voler|vole|emporter|emporte|emprunter|emprunte|avoir|chiper|choper|chope THING
      - prendre|prends|ramasser|ramasse|sortir|sors|retirer|retire THING dans|sur|sous|du ANY
      - mettre|mets THING dans mon|ma|le sac|poche
      - je veux|voudrais THING
      - donne-moi THING
    drop:
      - poser|pose|posez|lâcher|lâche|jeter|jette|déposer|dépose|abandonner|abandonne THING
      - poser|pose|mettre|mets|laisser|laisse|jeter|jette THING par|à terre
      - laisser|laisse THING ici|là
      - laisser|laisse tomber THING
    open: [ouvrir|ouvre|ouvrez|ouvrons|déverrouiller|déverrouille|déballer|déballe THING]
    close: [fermer|ferme|fermez|refermer|referme THING]
    push:
      - pousser|pousse|poussez|sonner|sonne|déplacer|déplace|bouger|bouge|presser|presse THING
      - appuyer|appuie|appuyez sur THING
      - frapper|frappe|toquer|toque|sonner|sonne à|au THING
      - faire|fais sonner THING
    pull: [tirer|tire|tirez|soulever|soulève|lever|lève|baisser|baisse|actionner|actionne sur| THING]
    read: [lire|lis|lit|lisez THING, que dit THING, qu'est-ce qui est écrit sur THING]
    search:
      - fouiller|fouille|fouillez|explorer|explore dans|sous|derrière| THING
      - chercher|cherche|regarder|regarde dans|sous|derrière THING
      - qu'est-ce qu'il y a dans|sous|derrière THING
      - qu'y a-t-il dans|sous|derrière THING
      - il| y a quoi dans|sous|derrière THING
    talk:
      - parler|parle|parlez|parlons|discuter|discute|bavarder|bavarde à|au|aux|avec| THING
      - parler|parle|demander|demande à|au|aux THING de|du|des|si|où|pour|comment ANY
      - demander|demande à|au|aux THING
      - dire|dis bonjour|salut|coucou à|au|aux THING
      - saluer|salue|interroger|interroge|bonjour|salut|coucou THING
    use:
      - utiliser|utilise|utilisez|employer|tourner|tourne|manger|mange|boire|bois|essayer|essaie|enfiler|enfile THING
      - se|me|te| servir|sers de|du|des THING
      - monter|monte|sauter|saute sur THING
      - utiliser|utilise|utilisez|essayer|essaie ITEM sur|avec|dans THING
      - utiliser|utilise ITEM pour ANY THING
      - mettre|mets|met|mettez|placer|place|poser|pose|verser|verse|accrocher|accroche|fixer|fixe|insérer|insère|attacher|attache ITEM sur|dans|à|au|aux|sous|contre THING
      - combiner|combine|mélanger|mélange|assembler|assemble ITEM avec|et THING
      - ouvrir|ouvre|remplir|remplis|arroser|arrose|gonfler|gonfle|réparer|répare|attraper|attrape|allumer|allume|mesurer|mesure|remonter|remonte THING avec ITEM
      - remplir|remplis ITEM à|au|dans THING
      - échanger|échange|intervertir|permuter|permute ITEM avec|et|contre THING
      - vider|vide|glisser|glisse|déplacer|déplace ITEM dans|sur|vers THING
    set:
      - régler|règle|réglez|mettre|mets|tourner|tourne|placer|place|glisser|glisse THING sur|à|vers NUMBER heure|heures|h|
      - régler|règle|tourner|tourne THING jusqu'à NUMBER heure|heures|h|
    give:
      - donner|donne|donnez|donnons|offrir|offre|montrer|montre|rendre|rends|tendre|tends|passer|passe|apporter|apporte ITEM à|au|aux THING
      - donner|donne|offrir|offre|montrer|montre|rendre|rends à|au|aux| THING ITEM
    go:
      - aller|va|vais|allez|allons|marcher|marche|courir|cours|retourner|retourne|passer|passe vers|à|au|aux|dans|par|sur|chez|en| THING
      - entrer|entre|entrez|rentrer|rentre|monter|monte|descendre|descends|grimper|grimpe dans|par|chez|à|au| THING
      - sortir|sors par THING
      - suivre|suis|traverser|traverse THING
      - tourner|tourne à THING
  look_around:
    - regarder|regarde|r|l|voir|observer|sorties
    - regarder|regarde|observer|observe autour|partout
    - regarder|regarde autour de moi|toi|nous
    - regarder|regarde|examiner|examine|décrire|décris la|l'| pièce|salle|endroit
    - où suis-je|sommes-nous
    - où est-ce que| je suis
    - je suis où
    - on est où
    - qu'est-ce que je vois
    - qu'est-ce qu'il y a ici|
  search_around:
    - fouiller|fouille|explorer|explore|chercher|cherche partout|ici|
    - fouiller|fouille|explorer|explore dans| la|l' pièce|salle|endroit
    - fouiller|fouille|explorer|explore dans| la|l' pièce|salle|endroit pour ANY
    - chercher|cherche des|un objets|indices|objet|indice
  close_view:
    - fermer|ferme|sortir|sors|fini|terminé|s'éloigner|m'éloigner
    - fermer|ferme|quitter|quitte|ranger|range THING
  keying: [taper|tape|composer|compose|entrer|entre|essayer|essaie| NUMBER, appuyer|appuie sur NUMBER]
  wait: [attendre|attends|patienter|patiente|z, attendre|attends ANY]
  switch: [jouer|joue|incarner|incarne|devenir|deviens|être avec| THING, changer|change|passer|passe pour|à THING]
  travel: [voyager|voyage|aller|va|vais|allons|retourner|retourne à|au|aux|vers|dans|chez| THING]
  chores:
    inventory:
      - inventaire|i|inv|sac
      - regarder|regarde|ouvrir|ouvre|voir|montre|montre-moi dans| mon|le|l' sac|inventaire
      - qu'est-ce que j'ai
      - j'ai quoi
      - qu'est-ce que j'ai dans mon sac
      - qu'est-ce qu'il y a dans mon sac
    sheet: [fiche|santé|stats|talents]
    map: [carte, voir|regarder|regarde|ouvrir|ouvre|montre la carte]
    journal: [journal|objectifs|j, voir|lire|lis|ouvrir|ouvre le|mon journal]
    scrapbook: [album, voir|lire|lis|ouvrir|ouvre l'|mon album]
    hint:
      - indice|astuce
      - un indice
      - je suis bloqué|bloquée|coincé|coincée|perdu|perdue
      - que faire
      - qu'est-ce que je dois faire
      - je fais quoi
      - donne-moi un indice
      - je ne| sais pas quoi faire
    solve: [résoudre|résous, résoudre|résous l'énigme, fais-le|résous-le|résous-la pour moi]
    help: [aide|aide-moi|help, à l'aide, comment on| jouer|joue]
    undo: [annuler|annule|oups]
    save: [sauvegarder|sauvegarde|sauver|enregistrer|enregistre, sauvegarder|sauvegarde|sauver|enregistrer|enregistre sous]
    load: [charger|charge]
    delete: [supprimer|supprime la| partie|sauvegarde]
    rename: [renommer|renomme la| partie]
    language: [langue|language]
    restart: [recommencer|rejouer, nouvelle partie]
    quit: [quitter, quitter le jeu]
  tactics:
    talk: [parler|parle|discuter|discute, parler|parle|discuter|discute ANY]
    run: [fuir|fuis|courir|cours|filer|file|s'enfuir|m'enfuir, fuir|fuis|courir|cours ANY]
    fight: [combattre|combats|attaquer|attaque|frapper|frappe|taper|tape, se|me battre|bats, combattre|combats|attaquer|attaque|frapper|frappe|taper|tape ANY]
  gentle_on: [douceur oui|]
  gentle_off: [douceur non]
  directions:
    north: [nord|n]
    south: [sud|s]
    east: [est|e]
    west: [ouest|o]
    northeast: [nord-est|ne]
    northwest: [nord-ouest|no]
    southeast: [sud-est|se]
    southwest: [sud-ouest|so]
    up: [haut|monter|monte]
    down: [bas|descendre|descends]
    in: [dedans|entrer|entre|rentrer|rentre|intérieur]
    out: [dehors|sortir|sors|extérieur, sortir|sors d'ici]
  back: [retour|arrière|reculer|recule|revenir|reviens, faire|fais| demi-tour, revenir|reviens en arrière]
  forward: [avancer|avance|devant|continuer|continue, tout droit]
  left: [gauche]
  right: [droite]
  again: [encore|refaire|refais|pareil, encore une fois]
  everything: [tout, tous les objets]
  joiners: [et|puis|ensuite|après]
  articles: [le|la|les|l'|un|une|des|du|de|d'|mon|ma|mes|son|sa|ses|ce|cet|cette|ces|ton|ta|tes]
  lead_ins:
    - je|j'|on|tu|bon|alors|ok|maintenant|euh|stp|svp|vite|d'abord|dis|dire|choisis
    - s'il te|vous plaît
    - je|on|tu veux|veut|voudrais|peux|peut|vais|va|dois|doit
    - j'aimerais|peux-tu|pouvez-vous|puis-je
    - est-ce que|qu'
    - essaie|essaye|essayer de|d'
    - il faut
    - demander|demande lui|
  tails: [stp|svp|merci|maintenant|encore|aussi|vite|doucement|ici|là-bas|d'abord, s'il te|vous plaît, pour moi]
  padding: [grand|grande|gros|grosse|petit|petite|vieux|vieil|vieille|joli|jolie|beau|bel|belle|bizarre|très|vite|doucement|bien]
  fillers: [que|qu|quoi|qui|comment|où|est|ce|es|as|a|ai|je|j|tu|vous|il|elle|on|me|m|te|t|de|d|à|en|et|y]
  negations: [pas|jamais|non|sans|sauf|rien|arrête|évite]
  farewells: [bye|revoir|adieu|salut|rien, plus tard, à bientôt]
  yes: [oui|o|ouais|ok|d'accord]
  it: [le|la|les|lui|ça|cela|leur]
  me: [moi|moi-même]
  one: [celui|celle|numéro|choix]
  ordinals: [premier|première, deuxième|second|seconde, troisième, quatrième, cinquième]
  numbers: [zéro, un|une, deux, trois, quatre, cinq, six, sept, huit, neuf, dix, onze, douze|midi, treize, quatorze, quinze,
            seize, dix-sept, dix-huit, dix-neuf]
  tens: [vingt, trente, quarante, cinquante, soixante, septante, quatre-vingt|quatre-vingts, nonante, cent]
  languages: {ar: arabe, de: allemand, el: grec, en: anglais, es: espagnol, it: italien, ja: japonais, ko: coréen,
    nl: néerlandais, pl: polonais, pt: portugais, ru: russe, sv: suédois, tr: turc, uk: ukrainien, zh: chinois}
  sounds: {eau: o, au: o, ph: f, qu: k, ce: se, ci: si, ch: "1", c: k, h: "", ueil: eu, euil: eu, ill: y, y: i, ain: in, ein: in,
           ai: e, ei: e, en: an, em: an, am: an, ge: je, z: s, s$: "", x$: "", t$: "", d$: "", er$: e, e$: ""}

contractions:
  " à le ": " au "
  " à les ": " aux "
  " de le ": " du "
  " de les ": " des "

# En français, le nom d'une chose contient son article.
definite: "{name}"
forms: {}
all_of: "{others} et {last}"
one_of: "{others} ou {last}"
speech: "{speaker} : {text}"

sentences:
  look: regarder {thing}
  take: prendre {thing}
  drop: poser {thing}
  open: ouvrir {thing}
  close: fermer {thing}
  push: pousser {thing}
  pull: tirer {thing}
  read: lire {thing}
  search: fouiller {thing}
  talk: parler à {thing}
  use: utiliser {thing}
  go: aller vers {thing}
  give: donner {thing}
  use_item: utiliser {item} sur {thing}
  give_item: donner {item} à {thing}
  set: régler {thing} sur {number}
  look_around: regarder
  close_view: reculer
  wait: attendre
  wait_for: attendre {timer}
  switch: jouer {thing}
  undo: annuler
  gentle_on: douceur oui
  gentle_off: douceur non

shrugs:
  look:
    - Tu regardes bien {thing}. Rien de bizarre.
    - Tu observes {thing}, sans rien remarquer de spécial.
  take:
    - Tu ne peux pas emporter {thing}.
    - Bien essayé, mais pas question d’emporter {thing}.
  open: ["Tu ne vois pas comment ouvrir {thing}."]
  close: ["Tu ne vois pas comment fermer {thing}."]
  push:
    - Tu pousses {thing}. Il ne se passe rien.
    - Pousser {thing} ne t’avance à rien.
  pull:
    - Tu tires sur {thing}. Il ne se passe rien.
    - Tirer sur {thing} ne t’avance à rien.
  read: ["Il n’y a rien à lire sur {thing}."]
  search: ["Tu fouilles {thing}, sans rien trouver de nouveau."]
  talk:
    - Tu dis bonjour à {thing}. Pas de réponse.
    - Tu parles à {thing}. Silence.
  use: ["Tu ne vois pas comment utiliser {thing} comme ça."]
  set: ["Il n’y a pas de chiffres sur {thing}."]
  go: [Ça ne mène nulle part.]
  use_item:
    - Utiliser {item} sur {thing} ne sert à rien.
    - Tu présentes {item} à {thing}. Le courant ne passe pas.
    - Tu agites {item} devant {thing}, au cas où. Eh bien non.
    - "Quelle audace ! Mais inutile d’essayer {item} sur {thing}."
  give_item:
    - Tu proposes {item} à {thing}. C’est non, mais merci.
    - Tu tends {item} à {thing}. Aucun succès.
  overlooked:
    - Tu fouilles {thing} et tu trouves… ton autre main. Il y a pourtant quelque chose.
    - De la poussière ! Tu éternues, et tout est à refaire. Essaie encore.
    - Tu cherches très bien, mais pas du tout au bon endroit. Essaie encore.
    - Tu trouves une araignée. Elle te trouve aussi. Vous hurlez. Essaie encore.
    - Quelque chose brille, pile quand tu clignes des yeux. Essaie encore.

refusals:
  unhurt: Tu es en pleine forme. Garde {thing} pour plus tard.
  out_of_range: Tu peux régler {thing} sur un nombre entier, de 0 à {highest}.
  not_dropped_here: Recule d’abord, si tu veux poser {thing}.
  no_view: Tu ne regardes rien de près.
  not_here: Tu ne vois pas {thing} ici.
  not_carried: Tu n’as pas {thing} dans ton sac.
  already_carried: Tu as déjà {thing}.
  kept: Mieux vaut garder {thing}.
  locked: Tu ne peux pas encore passer par {thing}.
  just_go: Rien ne t’arrête. Passe donc par {thing}.
  try_giving: Ce serait plus poli de donner {item} à {thing}.
  try_using: Pas la peine d’en faire cadeau, mais tu pourrais utiliser {item} sur {thing}.
  already_active: Tu joues déjà {thing}.
  not_playable: Tu ne peux pas jouer {thing} pour l’instant.
  choose_first: Choisis d’abord une réponse, avec son numéro.
  no_such_choice: Aucune réponse ne porte ce numéro.
  nothing_to_choose: Il n’y a rien à choisir pour l’instant.
  game_over: L’histoire est finie. Tu peux annuler, charger, recommencer ou quitter.

troubles:
  blank: Écris ce que tu veux faire, ou écris aide.
  too_long: Que de mots ! Pas plus de {words} lettres, s’il te plaît.
  unknown_word: Je ne connais pas le mot « {words} ». Écris aide pour voir ceux que je connais.
  no_verb: Que veux-tu en faire ? Essaie « regarder {words} ».
  incomplete: « {words} »… quoi ? Dis-moi tout, ou écris aide.
  not_seen: Tu ne vois pas de « {words} » ici.
  not_in_bag: Tu n’as pas de « {words} » dans ton sac.
  no_such_hero: Il n’y a pas de « {words} » à jouer.
  no_way: Tu ne peux pas aller par là.
  negated: Tu as dit « {words} », alors je n’ai rien fait.
  unasked: Oui à quoi ? Essaie « regarder », puis un nom.
  muddled: Je connais ces mots, mais pas « {words} » tout ensemble. Essaie « regarder », puis un nom.
  nothing_there: Il n’y a rien avec quoi faire ça.
  no_it: Je ne sais pas trop ce que veut dire « {words} », là.

stats:
  attack: Attaque
  defence: Défense
  investigation: Flair
  strength: Force
  dexterity: Adresse
  charisma: Charme

tactics: {talk: Parler, run: Fuir, fight: Attaquer}

banners:
  victory: |2-
      .  *  .   \o/   .  *  .
    >>>>>  VICTOIRE !  <<<<<
      '  *  '   / \   '  *  '

messages:
  roll_passed: "{stat} : {sum}. Il fallait {target}. Réussi !"
  roll_failed: "{stat} : {sum}. Il fallait {target}. Raté !"
  met: "{monster} te barre la route !"
  talk_failed: Tu tentes quelques mots gentils, mais {monster} n’écoute pas.
  run_failed: Tu cours, mais {monster} est plus rapide.
  struck: "Tu touches {monster} : −{damage}. Il lui reste {left}."
  hurt: "{monster} te touche : −{damage}. Il te reste {left}."
  won: "{monster} n’a plus envie de se battre."
  befriended: Tu tentes quelques mots gentils, et {monster} s’arrête pour écouter.
  charmed: "{monster} ne te veut plus que du bien."
  fled: Tu échappes à {monster}.
  lost: Tu n’as plus envie de te battre.
  woke: Tu te réveilles en pleine forme.
  woke_poorer: Tu te réveilles en pleine forme, mais sans {things}.
  healed: "Ça va mieux : +{amount}. Ta santé : {left}."
  health: "Santé : {left} sur {most}"
  gentle_on: Les combats sont en douceur. Tout ce que tu tenteras réussira.
  gentle_off: Les combats redeviennent normaux.
  hint_here: Il y a quelque chose à faire ici même.
  hint_there: "Il y a quelque chose à faire à cet endroit : {place}."
  hint_explore: Essaie d’aller quelque part où tu n’as pas encore mis les pieds.
  hint_thing: Intéresse-toi de plus près à {thing}.
  hint_pair: Et s’il y avait un rapport entre {item} et {thing} ?
  hint_choice: L’une de ces réponses va t’aider.
  hint_leave: Cette conversation ne t’apportera rien de plus pour l’instant. Tu peux la quitter.
  hint_leave_by: "Pour partir, choisis le numéro {number} : {say}"
  hint_talk: Quelques mots gentils pourraient amadouer {foe}.
  hint_run: Pas besoin de battre {foe}. Il suffit de s’enfuir.
  hint_fight: Affronte {foe}, et vois ce qui arrive.
  hint_outmatched: Ce combat est difficile. Un peu d’aide ne serait pas de trop.
  hint_wait: Il suffit parfois d’un peu de patience.
  hint_monster: Il y a une chose que {foe} préférerait à la bagarre.
  hint_offer: Si tu veux que je fasse cette énigme pour toi, écris résoudre.
  solved_for_you: Regarde bien…
  not_solved_yet: Je peux faire une énigme pour toi quand tu y as déjà eu trois indices.
  hint_look: Regarde bien autour de toi.
  hint_exact: "Essaie ceci : {command}"
  hint_choose: "Choisis le numéro {number} : {say}"
  hint_stuck: D’ici, on ne peut plus avancer. Annule pour revenir en arrière.
  hint_too_hard: Ce jeu est trop grand pour que je trouve un indice.
  hint_over: Tu as fini l’histoire. Il n’y a plus rien à résoudre !
  places: "Tu peux voyager vers : {things}."
  no_journey: Impossible d’y aller d’ici pour l’instant.
  collected: "{title} : {count} sur {most}"
  no_scrapbook: Ce jeu n’a pas d’album.
  endings_spoiled: La liste des fins que tu as vues est illisible. Son fichier est resté tel quel, dans saves/endings.
  hearts: "({name} : {left} cœurs sur {most})"
  no_goals: Le journal est vide.
  no_map: Il n’y a pas de carte de cet endroit.
  which_one: "Précise : {things} ?"
  numbered: "{thing} ({number})"
  gained: Tu as maintenant {item}.
  dropped: Tu poses {item}.
  handed: Tu donnes {item} à {thing}.
  switched: Tu joues maintenant {thing}.
  done: C’est fait.
  dial_reads: "{thing} indique {number}. Tu peux choisir un nombre de 0 à {highest}."
  waited: Le temps passe.
  stepped_back: Tu recules.
  written: "« {words} »"
  nothing_happens: Il ne se passe rien.
  in_sight: Tu vois {things}.
  ways: "Chemins : {things}."
  way: "{thing} ({direction})"
  bag: Dans ton sac, il y a {things}.
  empty_bag: Ton sac est vide.
  undone: C’est annulé.
  nothing_to_undo: Il n’y a rien à annuler.
  default_save: ma partie
  saved: Partie enregistrée sous le nom « {name} ».
  loaded: Partie « {name} » chargée.
  deleted: Partie « {name} » supprimée.
  renamed: Cette partie s’appelle maintenant « {name} ».
  carry_on: À quelle partie veux-tu jouer ?
  settings_damaged: "{file} contient une erreur vers la ligne {line}. Il n’est pas utilisé, et je n’y ai pas touché."
  settings_unknown: "{file} : je ne comprends pas {things}. Le reste est utilisé."
  goodbye: Au revoir !
  the_end: Fin
  game_fault: "Ce jeu a un défaut : {why}"
  no_display: Il n’y a pas d’écran pour ouvrir une fenêtre. Le jeu va se dérouler ici, dans le terminal.
  help: |
    Dis ce que tu veux faire, comme ceci : regarde la porte. Prends la clé et ouvre la boîte.
    Parle au chat. Donne le poisson au chat. Utilise la clé sur la porte. Prends tout. Encore.
    Pour bouger : va au nord (ou juste n), va à gauche, demi-tour, ou va vers une porte.
    De près : règle le cadran sur 4, verse la cruche dans le bol, échange une pièce avec une autre, recule. Pour laisser passer le temps : attendre.
    Si tu bloques, écris indice.
    Aussi : inventaire, journal, album, carte, fiche, jouer NOM, douceur, annuler, sauvegarder NOM, charger NOM.
    Pour tes sauvegardes : renommer la partie NOM, supprimer la partie NOM.
  help_with_keys: Tab termine un mot. Pour arrêter de jouer, écris quitter.
  did_you_mean: Tu voulais dire « {command} » ? Si c’est ça, écris oui.
  no_model: (Le modèle de langage n’a pas répondu.)
  model_missing: "(Ollama n’a pas de modèle nommé {name}. Pour le télécharger : ollama pull {name})"
  language_set: Le jeu est maintenant en français.
  language_named: "Langue : {name}."
  languages_are: "Écris langue, puis l’un de ces codes : {things}."
  earlier_save: ancienne {name}
  rescue_save: secours
  mishap: "Le jeu a eu un problème. Ce n’est pas ta faute. Les détails sont dans : {log}"
  saves_are: "Tes parties : {things}."
  save_missing: Aucune partie ne s’appelle « {name} ».
  save_damaged: La partie « {name} » est abîmée. Je n’y ai pas touché.
  save_taken: Le nom « {name} » est déjà pris. Essaies-en un autre.
  save_newer: La partie « {name} » vient d’une version plus récente de pointclick.
  save_foreign: La partie « {name} » appartient à un autre jeu.
  save_unreadable: "Impossible de lire la partie « {name} » : {why}."
  save_unwritable: "Impossible d’enregistrer la partie : {why}."

keycaps: {Return: Entrée, Escape: Échap, Space: Espace, Up: Haut, Down: Bas, Left: Gauche, Right: Droite, PageUp: Page préc.}

interface:
  new_game: Nouvelle partie
  continue: Continuer
  resume: Reprendre
  paused: Pause
  undo: Annuler
  save: Sauvegarder
  load: Charger
  gentle_is_on: "Combats doux : oui"
  gentle_is_off: "Combats doux : non"
  sheet: Fiche du personnage
  hint: Indice
  language: "Langue : {name}"
  journal: Journal
  map: Carte
  scrapbook: Album
  clues: Pistes
  to_do: Choses à faire
  tip_walk: Clique sur le sol pour marcher
  tip_look: Fais un clic droit sur une chose pour la regarder
  tip_take: Clique sur une chose pour la prendre ou l’utiliser
  tip_use: Clique sur un objet de ton sac, puis là où tu veux l’utiliser
  tip_walk_gamepad: Vise le sol avec le stick, et appuie sur A pour marcher
  tip_look_gamepad: Appuie sur X pour regarder une chose
  tip_take_gamepad: LB et RB passent d’une chose à l’autre. A la prend ou l’utilise
  tip_use_gamepad: Appuie sur A sur un objet de ton sac, puis là où tu veux l’utiliser
  tip_walk_touch: Touche le sol pour marcher
  tip_look_touch: Laisse le doigt sur une chose pour la regarder
  tip_take_touch: Touche une chose pour la prendre ou l’utiliser
  tip_use_touch: Touche un objet de ton sac, puis là où tu veux l’utiliser
  thinking: Je réfléchis… Joue en attendant.
  game_over: GAME OVER
  victory: Victoire !
  well_done: Bravo !
  needs: "{stat} : il faut {target}"
  passed: Réussi !
  failed: Raté !
  from_items: "{bonus:+} grâce au sac"
  to_title: Écran titre
  quit: Quitter
  back: Retour
  menu: Menu
  skip: Passer
  wait: Attendre
  solve: Fais-le pour moi
  more: Suite
  slot: Partie {number}
  rename: Renommer
  delete: Supprimer
  rename_which: Laquelle veux-tu renommer ?
  delete_which: Laquelle veux-tu supprimer ?
  keep_it: La garder
  delete_it: Supprimer « {name} » ?
  new_name: Un nouveau nom pour « {name} »
  name_game: Nommer cette partie
  finished: Terminée
  no_saves: Aucune partie n’a été sauvegardée.
  autosave: Automatique
  play_again: On rejoue ?
  holding: utiliser {item} sur…
  prompt: Écris quoi faire, puis appuie sur Entrée
  made_with: Créé avec pointclick
  saved_at: "{time:%d/%m/%Y, %H h %M}"
  played: "Temps de jeu : {played}"
  name_it: Donne un nom à cette partie, ou choisis simplement Sauvegarder.
  quick: Sauvegarde rapide
  oops: Oups !
  tower: La Tour sans fin
  reveal: Tout montrer
  log: Ce qui a été dit
  page_before: Avant
  page_after: Après
  settings: Réglages
  settings_unkept: "Ces réglages s’appliquent, mais n’ont pas pu être gardés : {why}."
  sample: Voilà la taille que les mots auront pendant la partie.
  "on": oui
  "off": non
  music: "Musique : {value} %"
  sounds: "Sons : {value} %"
  voices: "Voix : {value} %"
  captions: "Sons sous-titrés : {value}"
  read_aloud: "Lecture à voix haute : {value}"
  no_speech: aucune voix
  how_to_read: Veux-tu que je te lise l’histoire ?
  read_to_me: Lis-moi l’histoire
  read_myself: Je lis moi-même
  reading: "Me lire : {value}"
  reading_all: tout
  reading_story: juste l’histoire
  reading_none: rien
  text_size: "Taille du texte : {value} %"
  text_speed: "Vitesse du texte : {value}"
  slow: lente
  normal: normale
  fast: rapide
  instant: immédiate
  timers: "Le temps passe tout seul : {value}"
  auto_advance: "Le texte avance seul : {value}"
  high_contrast: "Contraste élevé : {value}"
  reduced_motion: "Animations réduites : {value}"
  full_screen: "Plein écran : {value}"
  keys: Touches
  usual_keys: Touches d’origine
  press_a_key: appuie sur une touche…
  key_act: "Choisir : {name}"
  key_back: "Retour, passer, menu : {name}"
  key_next: "Chose suivante : {name}"
  key_up: "Haut, dernière commande : {name}"
  key_down: "Bas, autres verbes : {name}"
  key_left: "Gauche : {name}"
  key_right: "Droite : {name}"
  key_reveal: "Tout montrer : {name}"
  key_hint: "Indice : {name}"
  key_undo: "Annuler : {name}"
  key_log: "Ce qui a été dit : {name}"
  key_quick_save: "Sauvegarde rapide : {name}"
  key_quick_load: "Chargement rapide : {name}"
  key_full_screen: "Plein écran : {name}"
  prompt_short: Écris quoi faire
  do_it: OK
  exits: Sorties
  bag: Dans ton sac
  things: Les choses
  health: Santé
  put_away: Ranger
  travel_to: voyager vers {place}
  most_saves: il y a de la place pour {count} parties, alors supprimes-en une
  stale: Cette page n’était plus à jour, donc rien n’a été fait. Voici où tu en es.
  store_is_away: L’endroit où sont gardées les parties ne répond pas. Ta partie est en sécurité.
  try_again: Réessayer
  refused: "C’est impossible : {why}."
  why_403: la demande vient d’un autre site
  why_404: cette page n’existe pas
  why_413: c’est trop long
  why_429: il y a eu trop de demandes, alors attends un peu
  why_other: la demande est incompréhensible
  too_many_visitors: Trop de nouvelles parties ont commencé sur ton réseau. Réessaie dans une heure.
  needs_cookies: Le jeu a besoin d’un cookie pour savoir où tu en es. Autorise les cookies de ce site, puis réessaie.
  start_afresh: Laisser cette partie et en commencer une autre
  really_restart: Commencer une nouvelle partie ? Celle-ci sera gardée, dans Charger.
  really_replace: Il y a déjà une partie « {name} ». La remplacer ?
  replace_it: La remplacer
  play: Jouer
  sound: Son
  run_timers: Le temps s’écoule tout seul
  tip_drag: Fais glisser l’image pour regarder autour de toi. Écarte deux doigts pour l’agrandir.
  no_connection: Le jeu ne répond pas. Ta partie est en sécurité, alors réessaie.
  you_are_here: Tu es ici
