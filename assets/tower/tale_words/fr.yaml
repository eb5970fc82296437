tales:
  egg:
    text: Un œuf énorme grelotte ici, sous un bonnet à pompon.
    options:
      sit:
        label: Le tenir au chaud
        lucky: Tu le glisses sous ton pull. Tu marches comme un canard.
      hat:
        label: Emprunter le bonnet
        lucky: L’œuf en avait un autre dessous.
  hatching:
    text: Crac ! Quelque chose sort de ton pull, et dit « Maman ».
    options:
      adopt:
        label: Le garder
        lucky: Il s’installe dans ton sac, et pique quiconque te frappe.
      free:
        label: Le laisser partir
        lucky: Il te laisse son argent de poche, et son goûter très pimenté.
  well:
    text: Un puits à souhaits. À l’étage. Mieux vaut ne pas demander où il mène.
    options:
      wish:
        label: Faire un vœu
        lucky: Tu voulais un poney. Le puits est un peu sourd.
        unlucky: Le puits te souffle une bulle.
      fish:
        label: Repêcher les pièces
        lucky: Le vœu de quelqu’un s’annule. On entend un lointain « Hé ! »
      shout:
        label: Crier dedans
        lucky: « Moins fort ! » dit l’écho, en lançant une bouteille.
  wisher:
    text: « J’étais prince, il y a encore trois étages. C’est toi qui as fait ça ? »
    options:
      repay:
        label: Le rembourser
        lucky: Il décide de rester grenouille, et t’apprend à sauter.
      refuse:
        label: Prendre un air innocent
        lucky: Il te gifle avec un gant mouillé.
  mirror:
    text: Ce miroir fait la grimace avant toi.
    options:
      fierce:
        label: Prendre un air féroce
        lucky: Tu te fais si peur que tu en tombes.
      silly:
        label: Faire l’andouille
        lucky: Le miroir rit à s’en couvrir de buée. Toi aussi.
  button:
    text: Un gros bouton rouge. Il ne faut visiblement pas appuyer dessus.
    options:
      press:
        label: Appuyer
        lucky: C’était le plancher éjectable !
        unlucky: C’était la crème anglaise.
      leave:
        label: Passer son chemin
        lucky: Quelle sagesse. Derrière toi, quelque chose fait clic.
  pressed:
    text: Un gobelin passe, couvert de crème. « J’ai à peine appuyé. »
    options:
      wipe:
        label: L’essuyer
        lucky: Ému, il te rend une potion qu’il ne t’avait pas encore volée.
      taste:
        label: Prendre une cuillère
        lucky: Elle est très bonne. Il ne bouge pas d’un poil.
  troll:
    text: « C’est mon pont secondaire », dit le troll, debout sur une planche.
    options:
      joke:
        label: Raconter une blague
        lucky: Il rit tant que ses poches se vident.
        unlucky: Il la connaît. Son soupir est plein de poussière.
      toll:
        label: Payer le passage
        lucky: C’est son tout premier péage. Tu as droit à une médaille.
      duck:
        label: Ramper sous la planche
        lucky: Il y a très peu de place sous une planche.
  scarecrow:
    text: « Il y a bal là-haut, soupire l’épouvantail, et je n’ai pas de pieds. »
    options:
      lend:
        label: Prêter tes bottes
        lucky: Il enfile les deux sur son piquet, et part à cloche-pied.
      straw:
        label: Demander de la paille
        lucky: Ça gratte, mais tu rebondis.
  dancer:
    text: « J’ai gagné ! Prix de l’immobilité ! Mais j’ai usé tes bottes. »
    options:
      prize:
        label: Prendre son prix
        lucky: C’était un panier de vêtements dépareillés.
      dance:
        label: Apprendre sa danse
        lucky: Il s’agit surtout de se pencher. Excellent exercice.
  lost_ghost:
    text: Un petit fantôme est perdu. Il a peur du noir, et des fantômes.
    options:
      hand:
        label: Lui donner la main
        lucky: On dirait un éternuement froid. Il te suit.
      boo:
        label: Faire bouh
        lucky: Il en perd son drap, et ses sous pour le bus.
  ghosts_mum:
    text: « Te voilà, Denis ! Comment te remercier ? »
    options:
      feather:
        label: Accepter un câlin
        lucky: Elle te traverse, et oublie une plume en chemin.
      tea:
        label: Rester goûter
        lucky: Le gâteau est invisible, mais nourrissant.
  beaver:
    text: « Qui a bâti ça ? dit le castor. Ah. C’est moi. »
    options:
      sharpen:
        label: Te faire resserrer
        lucky: Il te resserre les coudes. Ça va mieux, en effet.
      nails:
        label: Acheter sa brosse
        lucky: C’était un cactus. Il s’en doutait un peu.
      hold:
        label: Tenir le clou
        lucky: « Quand je hoche la tête, tape dessus. » Tu devines la suite.
  soup:
    text: Mamie a monté sa soupe jusqu’ici. « Elle est aux haricots. »
    options:
      bowl:
        label: Tout manger
        lucky: Quelque chose se met à gronder, tout au fond de toi.
      flask:
        label: En garder pour plus tard
        lucky: Elle visse le couvercle comme seules les mamies savent le faire.
  burp:
    text: La soupe aux haricots a fini de gronder. Elle aimerait sortir.
    options:
      keep:
        label: La mettre en bouteille
        lucky: Tu la bouches, à bout de bras.
      ride:
        label: Viser le sol
        lucky: Pardon !
  bed:
    text: Un petit lit dodu se tapote l’édredon pour t’inviter.
    options:
      nap:
        label: Faire la sieste
        lucky: Tu te réveilles en forme. Tes pieds dorment encore.
      bounce:
        label: Sauter dessus
        lucky: Personne ne te dit d’arrêter.
  dough:
    text: « Une brioche ? Ou bien une pâte dont j’ai perdu le contrôle ? »
    options:
      bun:
        label: Manger la brioche
        lucky: Elle est encore tiède, et toi aussi.
      rise:
        label: Emporter la pâte
        lucky: Elle s’installe dans ton sac, et respire.
  risen:
    text: La pâte a levé, s’est cuite toute seule, et a préparé un pique-nique.
    options:
      eat:
        label: La manger
        lucky: C’est long, et c’est bon jusqu’au bout.
      wear:
        label: L’enfiler
        lucky: Personne ne s’attend à une armure en pain.
  bath:
    text: Un bain chaud attend. Le canard te toise comme s’il était le patron.
    options:
      soak:
        label: Plonger dedans
        lucky: Tu retrouves la couleur de tes genoux.
      duck:
        label: Recruter le canard
        lucky: Il a toujours rêvé de voir du pays.
  trifle:
    text: Un très vieux flan barre la route. Il commence à réfléchir.
    options:
      eat:
        label: Creuser à la cuillère
        lucky: Tu n’auras plus jamais la même odeur.
      creep:
        label: Te faufiler
        lucky: Il te souffle dessus.
  cauldron:
    text: 'Sur ce chaudron, on lit : « Sans doute sans danger ».'
    options:
      sip:
        label: Goûter
        lucky: Sans danger ! Tes manches te serrent.
        unlucky: Pas sans danger.
      stir:
        label: Touiller, et filer
        lucky: La cuillère fond. Un bout de ta chaussette aussi.
  honey:
    text: Un bourdon cache un pot de potion au miel dans son dos, en fredonnant.
    options:
      grab:
        label: L’attraper
        lucky: Tu te fais piquer par ordre alphabétique.
      bow:
        label: Saluer, et reculer
        lucky: Tu recules dans le reste du miel.
  piggy:
    text: Une tirelire te regarde, et tinte de faim.
    options:
      shake:
        label: La secouer
        lucky: Elle glousse, et crache le morceau.
      feed:
        label: La nourrir
        lucky: Elle te suit en trottinant.
  fat_piggy:
    text: Revoilà la tirelire. Elle est trop pleine pour tinter.
    options:
      open:
        label: Lui tapoter le dos
        lucky: C’est ce qu’on appelle les intérêts.
      pet:
        label: Lui gratter l’oreille
        lucky: Elle te déterre un porte-bonheur.
  tax:
    text: « Impôt sur les marches ! Je viens de l’inventer. »
    options:
      pay:
        label: Payer
        lucky: Personne n’avait jamais payé. Il y aura peut-être une cérémonie.
      argue:
        label: Exiger un remboursement
        lucky: Dans la confusion, tu l’obtiens, avec un coup de bec.
  honour:
    text: On vient décorer le Contribuable de l’année. Le discours a des chapitres.
    options:
      listen:
        label: Écouter jusqu’au bout
        lucky: Tu as la médaille, et des fourmis dans les jambes.
      buffet:
        label: Filer au buffet
        lucky: Le discours continue sans toi.
  swap:
    text: « Ce chapeau, souffle une pie. Il me le faut. J’agrandis mon nid. »
    options:
      hat:
        label: Vendre ton chapeau
        lucky: Elle emménage aussitôt, avec les petits.
      'no':
        label: Refuser
        lucky: Elle te paie rien que pour le regarder.
  lost_purse:
    text: 'Dans ce coffre, une bourse. Dans la bourse, un mot : « Pas à toi ».'
    options:
      keep:
        label: La garder
        lucky: Le mot se trompe, désormais.
      shout:
        label: La rapporter
        lucky: Tu la glisses dans la fente des objets perdus. La voilà perdue.
  owner:
    text: « C’est ma bourse ! Je l’ai volée moi-même ! »
    options:
      fight:
        label: Qui trouve garde
        lucky: Il retrousse ses manches, et une jambe de pantalon.
      repay:
        label: La rendre
        lucky: Il recompte, puis se la vole, pour garder la main.
  thanks:
    text: « Tu as RENDU ma bourse ? On a le droit ? »
    options:
      lunch:
        label: Partager son repas
        lucky: C’est surtout du piment.
      lesson:
        label: Demander un conseil
        lucky: « Tape avec le bout lourd. » Tu n’y avais jamais pensé.
  cheese:
    text: Qui tirera l’épée de ce fromage sera roi de quelque chose.
    options:
      pull:
        label: Tirer
        lucky: Elle vient, avec les affaires des trois derniers héros.
      eat:
        label: Manger le fromage
        lucky: L’épée tombe. Personne n’y avait pensé.
  knitting:
    text: « Lève les bras, mon petit. Je tricote tout, même les bottes. »
    options:
      prickly:
        label: Quelque chose qui pique
        lucky: Elle prend la laine qui gratte.
      quick:
        label: Quelque chose de rapide
        lucky: Elle saute les mailles lentes.
      smelly:
        label: Quelque chose qui pue
        lucky: Elle détricote les chaussettes de Papi.
  beanstalk:
    text: Un haricot magique fait de son mieux.
    options:
      climb:
        label: Grimper
        lucky: C’est plutôt la courte échelle.
      water:
        label: L’arroser de potion
        lucky: Il file devant, et te dépose en route.
      nibble:
        label: Le grignoter
        lucky: Il a un goût de légume, hélas.
  giant_bean:
    text: Le haricot t’attend, les feuilles sur les hanches.
    options:
      ride:
        label: T’accrocher
        lucky: Tes bras ne seront plus jamais de la même longueur.
      beans:
        label: Manger les haricots
        lucky: Tu sais ce qu’on dit des haricots.
  cannon:
    text: Un canon vise le plafond, qui a plusieurs trous en forme d’enfant.
    options:
      pinch:
        label: Une pincée de poudre
        lucky: Pop.
      sack:
        label: Tout le sac
        lucky: Tu fais un nouveau trou.
  lost_property:
    text: C’est donc ici que finit tout ce qui roule sous les meubles.
    options:
      rummage:
        label: Fouiller
        lucky: Onze crayons, une dent, et ceci.
      brolly:
        label: Prendre le parapluie
        lucky: Il y en a toujours un. Celui-ci cache une fiole.
  dojo:
    text: « Bienvenue à l’école secrète de rat-fu. Tu tombes bien. »
    options:
      chop:
        label: Fendre le fromage
        lucky: C’était du fromage blanc, mais c’est un début.
      scurry:
        label: Courir dans la roue
        lucky: Tu ne vas nulle part, mais bien plus vite.
  socks:
    text: Un squelette trie les chaussettes seules du monde entier. Pas une paire.
    options:
      nest:
        label: Dormir dans le tas propre
        lucky: Tu rêves de paires.
      worst:
        label: Prendre la pire
        lucky: Il te la tend avec des pinces, lui qui n’a pas de nez.
  story_time:
    text: Le dragon se cache ici avec un livre. « Il y a des chapitres », chuchote-t-il.
    options:
      listen:
        label: L’écouter lire
        lucky: Il fait toutes les voix, et ne brûle qu’une page.
      spell:
        label: L’aider pour un mot
        lucky: C’était « le ». Il t’offre son marque-page.
  lift:
    text: Revoilà le dragon. « Tu as raté la fin ! Besoin de quelque chose ? »
    options:
      fly:
        label: Te faire déposer
        lucky: Il te raconte la fin en route.
      toast:
        label: Demander une tartine
        lucky: Elle est grillée des deux côtés. Toi aussi.
  miller:
    text: Le meunier est tombé ici mardi, et ne s’en est pas aperçu.
    options:
      wake:
        label: Le réveiller
        lucky: « Encore cinq étages », marmonne-t-il, et il te paie pour partir.
      tuck:
        label: Le border
        lucky: Il a un oreiller en trop. Tu le glisses sous ton pull.
