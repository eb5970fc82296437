names:
  health: santé
  attack: attaque
  speed: vitesse
  high: Gros risque
  medium: Risque moyen
  low: Petit risque
  easy: Facile
  normal: Normal
  hard: Difficile
  custom: Sur mesure
  enemies: Ennemis
  poison: Poison
  healing: Soins
  weapon: arme
  helmet: casque
  chest: torse
  boots: bottes
  wings: ailes
  slime: le Gluant
  rat: le Rat fromager
  goblin: le Gobelin
  toadstool: le Champignon grognon
  bat: la Chauve-souris
  spider: Mémé Araignée
  magpie: la Pie voleuse
  skeleton: le Squelette
  wolf: le Loup
  bee: le Bourdon mousquetaire
  pixie: la Lutine
  frog: Messire Coassant
  ghost: le Fantôme
  mimic: le Coffre mordeur
  armour: l’Armure vide
  gargoyle: la Gargouille
  wizard_cat: le Chat du sorcier
  yeti: le Yéti
  automaton: le Soldat à ressort
  thundercloud: le Nuage d’orage
  griffin: le Griffon étoilé
  smoulder: le Dragon
  rolling_pin: rouleau à pâtisserie
  cheese_fork: fourchette à fromage
  soup_ladle: louche
  knitting_needle: aiguille à tricoter
  bone_club: os à moelle
  fang_dagger: dague en croc
  stinger_rapier: rapière à dard
  reed_lance: lance de roseau
  icicle_sword: épée de glace
  clock_hand: grande aiguille
  thunder_wand: baguette tonnerre
  dragon_blade: lame du dragon
  paper_crown: couronne en papier
  colander: passoire
  toadstool_cap: chapeau champignon
  wolf_hood: capuche de loup
  lily_helm: casque nénuphar
  plumed_helm: heaume à plumet
  stone_horns: cornes de pierre
  wizard_hat: chapeau de sorcier
  bobble_hat: bonnet à pompon
  brass_goggles: lunettes de laiton
  star_crown: couronne d’étoiles
  patched_jumper: pull rapiécé
  jelly_vest: gilet en gelée
  silk_cardigan: cardigan de soie
  bone_mail: cotte cliquetante
  honeycomb_mail: cotte de miel
  bedsheet_cloak: cape en drap
  treasure_plate: plastron coffre-fort
  knight_plate: armure de chevalier
  fur_parka: parka poilue
  cog_cuirass: cuirasse à rouages
  dragon_scales: écailles de dragon
  odd_socks: chaussettes dépareillées
  jelly_wellies: bottes en gelée
  mouse_slippers: chaussons souris
  paw_boots: bottes à coussinets
  pixie_shoes: souliers de lutin
  frog_flippers: palmes
  iron_boots: bottes de fer
  cat_boots: bottes du chat
  snowshoes: raquettes
  spring_boots: bottes à ressorts
  lightning_boots: bottes éclair
  comet_boots: bottes comète
  cardboard_wings: ailes en carton
  leaf_wings: ailes de feuilles
  bat_wings: ailes de chauve-souris
  magpie_wings: ailes de pie
  bee_wings: ailes de bourdon
  pixie_wings: ailes de lutine
  ghost_wings: ailes fantômes
  stone_wings: ailes de pierre
  clockwork_wings: ailes mécaniques
  cloud_wings: ailes de nuage
  griffin_wings: ailes de griffon
  dragon_wings: ailes de dragon
  tonic: potion
  porridge: gros petit déjeuner
  fencing: cours d’escrime
  skipping: corde à sauter
  clover: trèfle à quatre feuilles
  teapot: théière sans fond
  umbrella: parapluie solide
  clothes_peg: pince-nez
  banana_skin: peau de banane
  cactus: cactus de poche
  ear_trumpet: cornet acoustique
  phoenix_feather: plume de phénix
  pepper: piment fort
  fizz: limonade
  bubble: bulle bouclier
  sneezes: gros rhume
  treacle: pieds collants
  poisoned: mal de ventre
  daily: Du jour
  wounds: dégâts subis
  guard: parade
  thorns: piquants
  echo: second coup
  pong: puanteur
  king_blorp: le roi Blorp
  professor: le professeur Moustache
  captain: le capitaine Osselet
  grey_lady: la Dame grise
  lord_chomp: le baron Croque
  countess: la comtesse Chipe
  queen_buzz: la reine Bzz
  general_tock: le général Tic-Tac
  big_chill: Gros Frisson
  grandpa_cinder: Papi Braise
  hedgehog: Hérisson
  hare: Lièvre
  skunk: Putois
  muscles: muscles
  padding: rembourrage
  nimble: pieds agiles
  chick: poussin de garde
  whiffy: fumet
  duck: canard en plastique
  medal: médaille
  fight: Attaquer
  bonk: Bing
  wallop: Torgnole
  poke: Pichenette
  flap: Moulinet
  whiff: Boule puante
  stomp: Écrase-pied
  dodge: Esquive
  curl: En boule
  strike: Coup
  smash: Grand coup
  flurry: Rafale
  spit: Crachat
  pinch: Chapardage
  spikes: Pointes
  windup: Prend son élan
  nap: Dans la lune
  dizzy: Dans les pommes
  snack: Casse-croûte
  roar: Rugissement
  tick: Tic-tac
  boom: Boum
  unseen: Mystère

about:
  tonic: Rend environ un tiers de ta santé.
  clover: Tu trouves plus de pièces.
  teapot: Une gorgée qui soigne à chaque étage.
  umbrella: Tu tombes bien moins bas.
  clothes_peg: Le poison agit deux fois moins.
  banana_skin: Fuir est plus facile.
  cactus: Qui s’y frotte s’y pique.
  ear_trumpet: Les indices mentent deux fois moins.
  phoenix_feather: Te relève une fois quand tu tombes.
  pepper: Tu frappes bien plus fort.
  fizz: Tu vas bien plus vite.
  bubble: Les coups font bien moins mal.
  sneezes: Ton attaque faiblit.
  treacle: Tu ralentis.
  poisoned: Chaque étage fait un peu mal.
  king_blorp: Les coups rebondissent, sauf s’il est sonné. Pare son grand coup !
  professor: Deux fois de suite le même coup, et il se contente de bâiller.
  captain: Il se relève toujours, sauf si tu l’achèves juste après une parade.
  grey_lady: Elle cache un coup sur deux, mais les joue toujours dans le même ordre.
  lord_chomp: Tout ce qu’il te croque le soigne.
  countess: Elle garde tes tours jusqu’à ta victoire.
  queen_buzz: Chaque coup l’énerve. Frappe peu, mais fort.
  general_tock: Quatre tic-tac, et il explose. Fais vite !
  big_chill: Un coup non paré gèle ta prochaine attaque.
  grandpa_cinder: Son feu te brûle à chaque tour, quoi que tu fasses.
  hedgehog: Qui te frappe se pique.
  hare: Un second coup suit tes attaques.
  skunk: Tes coups laissent une odeur qui fait mal à chaque tour.
  fight: Inflige {hit}.
  guard: Ta prochaine attaque est plus forte.
  bonk: Inflige {hit}, et annule son coup.
  wallop: Un grand coup, de {hit}.
  poke: Inflige {hit}, malgré les pointes.
  flap: Trois coups de {hit}.
  whiff: Inflige {pong} à chaque tour.
  stomp: Inflige {hit}, et affaiblit.
  dodge: Tous ses coups te ratent.
  curl: Pare, et regagne {heals} de santé.
  strike: Un coup simple, de {blow}.
  smash: Un coup énorme, de {blow}. Une parade sonne l’adversaire.
  flurry: Trois coups rapides, de {blow} chacun.
  spit: Inflige {blow}, et ne se pare pas.
  pinch: Un coup de {blow}, qui te chipe des pièces si tu ne pares pas.
  spikes: Frapper ne sert presque à rien, et te coûte {prickles}.
  windup: Rien pour l’instant, mais ça va faire mal.
  nap: Ne regarde pas ! Tes coups comptent double.
  dizzy: Voit des étoiles ! Tes coups comptent double.
  snack: Se soigne, sauf si tu frappes.
  roar: Devient bien plus fort, sauf si tu frappes.
  tick: Rien encore. Tic, tac.
  boom: Une explosion de {blow}, qui ne se pare pas.
  unseen: Impossible de voir ce qui se prépare.
  high: Plus d’adversaires, le meilleur équipement, et tout y est plus fort.
  medium: Un peu de tout.
  low: Moins d’adversaires, moins de dégâts, et surtout de la petite monnaie.

greetings:
  slime:
  - « Blorp. »
  - « Avant, j’étais un flan. »
  rat:
  - « Pas touche à mon camembert ! »
  - « Tu sens le pas-fromage. »
  goblin:
  - « La bourse ou le goûter ! »
  - « J’ai un bâton, et j’ai lu la notice ! »
  toadstool:
  - « Je boudais si tranquillement. »
  - « Je vais appuyer sur le champignon. »
  bat:
  - « Qui a mis le monde à l’envers ? »
  - « Je t’entends monter depuis trois étages. »
  spider:
  - « Ne bouge pas, je prends tes mesures. »
  - « Huit manches, mon petit. Tu vas grandir. »
  magpie:
  - « Oh. Tu brilles, toi. »
  - « C’est ton nez ? Je peux l’avoir ? »
  skeleton:
  - « Tu vas tomber sur un os. »
  - « Je te laisserais passer, mais je n’ai pas de cœur. »
  wolf:
  - « Toutes ces marches. Pfff. Pfff. »
  - « Tu n’as pas vu trois cochons ? C’est pour un ami. »
  bee:
  - « Un pour tous, tous pour bzz ! »
  - « En garde, et bzz que ça ! »
  pixie:
  - « J’ai noué tes lacets ensemble ! »
  - « Devine dans quelle poche j’ai mis la confiture. »
  frog:
  - « Coâ ? Un manant ? »
  - « Pas de bisou. J’aime être une grenouille. »
  ghost:
  - « Bouh. Pardon, c’était trop fort ? »
  - « Je vois clair en toi. Ah non, c’est l’inverse. »
  mimic:
  - « Trésor gratuit. Approche. »
  - « Je suis une boîte ordinaire. Burp. »
  armour:
  - « Il n’y a personne là-dedans. »
  - « Joli écho, écho, écho. »
  gargoyle:
  - « Pas un mot sur le pigeon. »
  - « Le vent a tourné, et je suis restée comme ça. »
  wizard_cat:
  - « Le sorcier est sorti. C’est une souris, à présent. »
  - « J’ai fait tomber plus gros que toi d’une étagère. »
  yeti:
  - « La porte ! Tu fais entrer le chaud. »
  - « Tu ne m’as pas vu. Personne ne me voit jamais. »
  automaton:
  - « Halte ! Tic. Qui va, tac, là ? »
  - « Prépare-toi à… tu peux me remonter ? »
  thundercloud:
  - « Averses prévues sur TA tête. »
  - « Après la pluie, c’est encore moi. »
  griffin:
  - « Avez-vous rendez-vous ? »
  - « Moitié aigle, moitié lion, complètement débordé. »
  smoulder:
  - « Je suis juste monté pour lire. »
  - « Tu m’as fait perdre ma page. »
  king_blorp:
  - « À genoux ! Je le ferais bien, mais je n’en ai pas. »
  professor:
  - « Tâche de me surprendre. Ce serait une première. »
  captain:
  - « Je suis tombé en morceaux dans de plus belles tours ! »
  grey_lady:
  - « Ne me regarde pas. Je n’ai pas repassé mon drap. »
  lord_chomp:
  - « Reste donc dîner. C’est toi, le dîner. »
  countess:
  - « Quels jolis tours. Quels tours ? »
  queen_buzz:
  - « Nous ne sommes pas amuzzzée. »
  general_tock:
  - « Tu as quatre secondes de retard pour ta défaite. »
  big_chill:
  - « Un câlin ? Ça ne pique que jusqu’au printemps. »
  grandpa_cinder:
  - « De mon temps, cette tour était de plain-pied. »
  pedlar:
  - « Livraison spéciale ! Je passe tous les dix étages. »
  - « J’ai pris l’ascenseur. Tu ne savais pas qu’il y en avait un ? »
  - « Personne ne les a réclamés, alors je les vends. »
  - « Signe ici. Non, ça, c’est mon oreille. »

farewells:
  slime: « Très bien. Je vais prendre au frais. »
  rat: « Je ne vais pas en faire un fromage. »
  goblin: « La notice était à l’envers ! »
  toadstool: « Parfait. J’ai enfin une raison de bouder. »
  bat: « Vu d’ici, j’ai gagné. »
  spider: « Tu m’as fait perdre quarante mailles. »
  magpie: « Je prends juste la poignée de porte, et je file. »
  skeleton: « Je n’ai rien dans le ventre. »
  wolf: « Je n’ai plus de souffle. C’est gênant, pour un loup. »
  bee: « Ça, c’est piquant. »
  pixie: « C’était dans TOUTES les poches ! »
  frog: « Je me retire sur mes terres. Sur ma mare. »
  ghost: « Tu m’as fait rendre l’âme. Je n’avais que ça. »
  mimic: « D’accord, je rangerai des chaussettes. »
  armour: « Je me sens si vide. »
  gargoyle: « Bon, je retourne à ma gouttière. »
  wizard_cat: « C’était voulu. »
  yeti: « Dis-leur que j’étais plus grand. »
  automaton: « Je me… ren… d… »
  thundercloud: « Éclaircies en fin de journée, j’imagine. »
  griffin: « Va pour mardi. »
  smoulder: « Ne me raconte pas la fin. »
  king_blorp: « Nous abdiquons. Et nous fondons un peu. »
  professor: « Eh bien ! J’ai failli ouvrir les deux yeux. »
  captain: « Quelqu’un a vu mon autre coude ? »
  grey_lady: « J’en mourrais de honte. Encore. »
  lord_chomp: « Je prendrai la salade. »
  countess: « Reprends-les. Et voici ta dent. »
  queen_buzz: « Nous serons dans notre ruche. »
  general_tock: « Il est déjà cette heure-là ? »
  big_chill: « C’est moi, ou ça goutte, ici ? »
  grandpa_cinder: « Allez, monte. Baisse la tête, la lune est basse. »

hints:
  growl:
    hint: Quelque chose grogne.
    enemy: Le grognement a des dents au bout.
    misled: Le grognement, c’était ton ventre.
  eyes:
    hint: Un œil cligne dans la serrure.
    enemy: L’œil a un jumeau, et tous deux sont fâchés.
    misled: L’œil était une bille, coincée dans la serrure.
  clank:
    hint: Un bruit de ferraille.
    enemy: Quelqu’un faisait les cent pas en t’attendant.
    item: Le bruit venait d’une armoire, qui n’est pas vide.
    misled: Ce bruit, ce n’était que la plomberie.
  snore:
    hint: Quelqu’un ronfle.
    enemy: Le ronflement s’arrête. Oups.
    heal: C’est une infirmière qui ronfle, près de son goûter.
    misled: Le ronflement, c’était le vent dans un arrosoir.
  counting:
    hint: Une voix compte.
    enemy: « … quatre-vingt-dix-neuf, cent. Trouvé ! »
    purse: Une souris banquière perd le fil, et abandonne tout.
    misled: C’était un perroquet, qui révisait ses tables.
  giggle:
    hint: Tu entends pouffer.
    enemy: Quelqu’un riait d’avance de te sauter dessus.
    surprise: Le farceur a filé, en te laissant un cadeau.
    misled: Le rire venait d’un gond chatouilleux.
  scratching:
    hint: Quelque chose gratte.
    enemy: Quelqu’un gravait ton nom sur une liste.
    coins: Une poule a gratté tout le plancher.
    misled: C’était une brindille qui grattait à la fenêtre.
  fumes:
    hint: Une fumée verte s’échappe.
    poison: La fumée est aussi infecte qu’elle en a l’air.
    misled: La fumée venait d’un reste de soupe aux pois.
  sweet:
    hint: Ça sent le sucré.
    poison: Cette odeur, c’est un flan vieux de cent ans.
    heal: Cette odeur, c’est du chocolat chaud.
    misled: Cette odeur, c’était une savonnette.
  bubbling:
    hint: Quelque chose glougloute.
    poison: Un chaudron te rote à la figure.
    surprise: Un paquet flotte dans un bain moussant.
    misled: Le glouglou, c’était un poisson rouge qui chantait.
  baking:
    hint: Ça sent la brioche.
    heal: Des brioches ! Un mot dit « Sers-toi ».
    misled: Pas de brioche. C’était une bougie parfumée.
  glitter:
    hint: La serrure scintille.
    coins: Ce qui scintille, c’est de l’argent de poche.
    purse: Ce qui scintille, c’est un gros fermoir.
    misled: Ce n’étaient que des paillettes. Tu en as partout.
  jingle:
    hint: Quelque chose tinte.
    coins: C’était une tirelire qui a le hoquet.
    item: C’était un cintre, et il n’est pas vide.
    misled: C’était le grelot d’une mite qui passait.
  polish:
    hint: Ça sent le cirage.
    item: Quelqu’un a astiqué ceci, rien que pour toi.
    misled: On avait seulement ciré le parquet.
  ribbon:
    hint: Un ruban dépasse.
    surprise: Tu tires le ruban, et un paquet suit.
    misled: Le ruban était un ver endormi. Pardon, le ver.
  draught:
    hint: Un courant d’air siffle.
    floors_up: Le courant d’air monte. Ces ballons aussi, et toi avec.
    floors_down: Le courant d’air vient de là où manque le sol.
    misled: C’était une souris qui apprenait à siffler.
  creak:
    hint: Le plancher craque.
    floors_down: Cric, cric, crac !
    enemy: Quelqu’un marchait sur la pointe des pieds. Très mal.
    misled: Ce qui craquait, c’était un fauteuil à bascule.
  ping:
    hint: Quelque chose fait « ding ! »
    floors_up: Ding ! Ascenseur en panne. Merci de prendre les ballons.
    misled: Le ding, c’était un minuteur, sans œuf à la coque.
  hollow:
    hint: Le sol sonne creux.
    floors_down: Le paillasson dit « Attention au ». La suite est déjà tombée.
    misled: C’était un pivert, qui s’entraînait au chaud.

messages:
  title: La Tour sans fin
  met: Voici {foe} !
  attack: Tu infliges {amount}.
  thorns: Tes piquants infligent {amount}.
  enemy: '{foe} t’inflige {amount}.'
  poison: Du poison ! Tu perds {amount} de santé.
  lingering: Ton ventre gargouille. Tu perds {amount} de santé.
  heal: Tu prends un goûter, et gagnes {amount} de santé.
  tonic: Glou ! Tu gagnes {amount} de santé.
  mending: 'Une gorgée de thé : {amount} de santé.'
  revival: La plume de phénix flamboie, et tu te relèves avec {amount} de santé !
  already_well: Tu allais déjà très bien.
  coins: Tu ramasses {amount} pièces.
  purse: Toute une bourse, avec {amount} pièces dedans !
  loot: Tu récupères {amount} pièces.
  spare: Tu trouves {amount} pièces à la place.
  milestone: Étage {floor} ! La tour te verse {amount} pièces.
  won: '{foe} abandonne !'
  got_away: Tu t’échappes, et reviens devant les portes.
  cornered: '{foe} te barre la route !'
  got: '{name} ! {about}'
  lasting: '{about} Étages restants : {turns}.'
  wore_off: 'Effet terminé : {name}.'
  rose: Zou ! Tu montes à l’étage {floor}.
  fell: Boum ! Tu atterris dans un recoin, vers l’étage {floor}.
  worn_out: Tu n’en peux plus. Les scarabées te redescendent.
  gave_up: Tu glisses sur la rampe jusqu’en bas.
  door: '{risk} : {hint}'
  ware: '{name}, {price} pièces : {about}'
  do_flee: Fuir
  do_drink: Potion ({count})
  do_move_on: Au revoir
  do_give_up: Arrêter l’ascension
  really_give_up: Vraiment arrêter ?
  decimal_point: ','
  numbers: santé {health}/{full}, attaque {attack}, vitesse {speed}
  standing: Étage {floor}  ·  {numbers}  ·  {coins} pièces
  result: '{name} : étage {floor} en {time}'
  floor: Étage {floor}
  time: 'Durée : {time}'
  wins: 'Combats gagnés : {count}'
  earned: 'Pièces pour la boutique : {count}'
  wallet: '{coins} pièces'
  record: Nouveau record !
  nameless: Alpiniste
  resume: Reprendre à l’étage {floor}
  new_run: Nouvelle ascension
  shop: Boutique
  records: Records
  no_records: Personne n’a encore grimpé.
  back: Retour
  leave: Reprendre plus tard
  again: Regrimper
  start: En route
  name: Qui grimpe ?
  difficulty: Difficulté
  replaces: Cela met fin à l’ascension laissée à l’étage {floor}.
  for_good: Pour toujours ({owned}/{most})
  next_climb: Une ascension ({owned})
  sold_out: Épuisé
  too_dear: Pas assez de pièces
  empty_slot: '{slot} : rien encore'
  how: Choisis une porte. L’indice dit ce qui s’y cache, mais un sur dix ment.
  pick_number: Tape un nombre de 1 à {count}, ou quitter.
  is_over: Cette ascension est terminée.
  quit: quitter
  echo: Et encore {amount}.
  pong: L’odeur inflige {amount}.
  guarded: Tu pares, et ne perds que {amount}.
  prickles: Aïe, les pointes ! Tu perds {amount}.
  flames: Le feu te roussit, et inflige {amount}.
  rest: 'Tu reprends ton souffle : {amount} de santé.'
  theft: '{foe} te chipe {amount} pièces !'
  health_change: '{amount:+} de santé'
  coins_change: '{amount:+} pièces'
  spoilt: '{name} : annulé !'
  grew: '{foe} rugit, et gagne en force.'
  recovered: '{foe} regagne {amount} de santé.'
  dodged: Raté !
  toppled: '{foe} en tombe à la renverse !'
  yawned: '{foe} connaît déjà ce coup, et bâille.'
  reassembled: '{foe} se remet en un seul morceau !'
  fibbed: Cet indice mentait !
  found: Tu trouves de l’équipement. Que choisis-tu ?
  wore: 'Tu t’équipes : {gear}.'
  set_made: Panoplie {family} ! {about}.
  parted: 'Tu te sépares de ceci : {name}.'
  guard_title: Parer
  flee_about: '{odds} % de chances.'
  drink_about: Rend {amount} de santé.
  keep_mine: Tout laisser
  offer: '{title} : {about}'
  intention: 'Ensuite : {name}. {about}'
  goes_first: L’adversaire est plus rapide, et frappe avant toi.
  reeks: 'Odeur : {amount} par tour'
  in_place_of: 'Remplace : {gear}.'
  gives_trick: 'Tour : {name}.'
  loses_trick: Plus de {name}.
  breaks_set: Casse ta panoplie {family} !
  family_about: '{about} Avec {size} pièces : {bonus}.'
  costs: Coûte {price} pièces
  costs_thing: 'Coûte : {name}'
  floors_change: Étages +{count}
  some_gear: De l’équipement au choix
  a_fight: Un combat
  some_sequel: Il y aura une suite
  gamble: '{odds} % : {lucky}. Sinon : {unlucky}'
  promise: Quelque chose t’attend, dès l’étage {floor}.
  daily: Ascension du jour
  daily_about: La même tour pour tout le monde aujourd’hui, sans rien de la boutique.
  book: Le livre de la tour
  book_foes: Adversaires {count}/{most}
  book_gear: Équipement {count}/{most}
  unmet: Pas encore rencontré
  lives_on: Étages {first} à {last}
  keeps: Garde l’étage {floor}
  flee_more: Tu ne montes pas, et si tu échoues, l’adversaire en profite.
  you_lose: Tu perds {amount}
  unharmed: Sans dégâts
  finishes: Victoire !
  ends_climb: Fin de l’ascension !
  boring: 'Il vient de le voir : aucun effet.'
  spent: Déjà fait
  once: Un tour ne sert qu’une fois par combat.
  keeper_ahead: Un gardien attend à l’étage {floor}.
