# Words that every table uses. A game's own words belong in its glossary.

# Each line holds words that players use for one another.
synonyms:
  - start, begin, beginning, go first
  - end, finish, over
  - win, winner, victory
  - tie, tiebreaker, same score, equal score
  - point, score, worth, vp
  - piece, pawn, meeple, figure
  - space, square, spot
  - cost, price, how much
  - maximum, max, limit, at most
  - minimum, min, at least
  - opponent, enemy, rival
  - player, people
  - pass, skip
  - setup, set up
  - component, box, content
  - adjacent, next to, beside
  - run out, empty
  - must, have to, mandatory
  - age, old
  - decline, refuse, turn down
  - size, big, large
  - second place, runner up
  - designer, author, creator
  - tip, advice, strategy

# Words that negate what follows them.
negators:
  en: >-
    not no non never without cannot can't cant don't dont doesn't doesnt didn't isn't isnt aren't arent
    wasn't weren't won't haven't hasn't mustn't couldn't unable
  de: nicht kein keine keinen keinem keiner keines ohne nie niemals
  es: no sin nunca ningún ninguna
  fr: pas non sans jamais aucun aucune
  it: non senza mai nessun nessuna
  nl: niet geen zonder nooit
  pt: não sem nunca nenhum nenhuma
  ru: не нет без нельзя

# Words that open a condition. A negator soon after one, or listed here itself, says to whom a rule applies.
conditions:
  en: if that who which when while unless with without non
  de: wer wenn falls die der das ohne
  es: si que quien cuando sin
  fr: si qui quand lorsque sans
  it: se che chi quando senza
  nl: als die dat wie wanneer zonder
  pt: se que quem quando sem
  ru: если кто когда без

# The words of a question that the stop lists lack, for languages with no column under `translations`.
question words:
  hi: क्या कैसे कब कौन कितने कितना कितनी कहाँ मैं मुझे हम है हैं हूँ का की के को में से पर और तो अगर सकता सकती सकते होता
  it: posso può possiamo devo deve quando quanti quante quanto cosa succede
  ko: 어떻게 무엇 뭐 언제 누가 몇 얼마 수 있나요 있어요 하나요 되나요 인가요 합니까
  nl: mag mogen kan kunnen moet moeten hoeveel wanneer welke waar waarom gebeurt werkt
  ru: могу можем сколько какой какие почему делать происходит

# English: Spanish | French | German | Portuguese. A stem stands for its other forms, so only irregular
# ones are listed.
translations:
  who: quién | qui | wer | quem
  what: qué cuál cuáles | que quoi quel quelle qu'est-ce | was welche | que qual quais o-que
  when: cuándo | quand lorsque | wann | quando
  where: dónde | où | wo wohin | onde
  why: por-qué | pourquoi | warum | por-que
  how: cómo | comment | wie | como
  how many: cuánto cuántos cuántas | combien | wie-viele wie-viel wieviele wieviel | quanto quantos quantas
  how long: cuánto-dura cuánto-tiempo | combien-de-temps | wie-lange wie-lang | quanto-tempo quanto-dura
  can I: puedo puede pueden podemos | peux peut peuvent puis pouvons | kann können darf dürfen | posso pode podem podemos
  allowed: permitido permite | permis autorisé droit | erlaubt | permitido permite
  must: debo debe deben tengo-que hay-que obligatorio | dois doit faut obligé obligatoire | muss müssen | devo deve tenho-que obrigatório
  need: necesito necesita | besoin | brauche braucht benötigt | preciso precisa
  have: tener tengo tiene tienen | avoir | haben hat | ter tenho tem
  get: obtener recibir recibo conseguir | obtenir recevoir reçoit | bekommen bekommt erhalten erhält | obter receber recebe
  happens: qué-pasa ocurre sucede | se-passe | passiert geschieht | acontece
  do: hacer hago hace | faire fait fais | machen macht tun | fazer faço faz
  is: es son está hay | est sont | ist sind gibt | é são está há houver
  if: si en-caso-de | si en-cas | wenn falls bei | se em-caso-de
  not: no | ne pas | nicht kein keine | não
  without: sin | sans | ohne | sem
  "on": en sobre encima | sur dessus | auf | em sobre no na em-cima
  before: antes | avant | vor bevor | antes
  after: después | après | nach nachdem | depois após
  each: cada | chaque chacun | jeder jede jedes pro | cada
  any: cualquier | n'importe | beliebig irgendein | qualquer
  just: acabo-de | viens-de | gerade | acabei-de
  already: ya | déjà | schon bereits | já
  or: o | ou | oder | ou
  next: siguiente próximo | prochain suivant | nächste | próximo seguinte
  new: nuevo | nouveau nouvelle | neue | novo
  return: volver vuelve vuelven devolver | revenir rendre | zurückbekommen | voltar devolver
  all: todos todas | tous toutes | alle | todos todas
  same: mismo misma | même | gleiche selbe dasselbe demselben | mesmo mesma
  other: otro otra | autre | andere | outro outra
  own: propio propia | propre | eigene | próprio própria
  only: solo solamente | seulement | nur | só apenas
  more: más | plus | mehr | mais
  fewer: menos | moins | weniger | menos
  enough: suficiente bastante | assez suffisamment | genug genügend | suficiente bastante
  size: tamaño grande | taille grand | Größe groß | tamanho grande
  again: otra-vez de-nuevo | encore à-nouveau | nochmal wieder erneut | outra-vez de-novo novamente
  between: entre | entre | zwischen | entre
  maximum: máximo límite | maximum limite | maximal höchstens | máximo limite
  minimum: mínimo | minimum | mindestens | mínimo
  first: primero primer | premier première | erste zuerst | primeiro
  second: segundo | deuxième | zweite | segundo
  third: tercero tercer | troisième | dritte | terceiro
  last: último | dernier dernière | letzte | último
  two: dos | deux | zwei zweit | dois duas
  three: tres | trois | drei dritt | três
  four: cuatro | quatre | vier viert | quatro
  five: cinco | cinq | fünf fünft | cinco
  twice: dos-veces | deux-fois | zweimal | duas-vezes
  game: juego partida | jeu partie | Spiel Partie | jogo partida
  play: jugar juega juegan | jouer joue | spielen spielt | jogar joga
  player: jugador jugadores personas | joueur personnes | Spieler Personen | jogador jogadores pessoas
  opponent: rival oponente adversario | adversaire | Gegner Mitspieler | adversário oponente
  rule: regla | règle | Regel | regra
  turn: turno | tour | Zug Züge Spielzug | turno vez
  round: ronda | manche | Runde | rodada
  action: acción | action | Aktion | ação ações
  setup: preparación preparar | mise-en-place préparation | Aufbau Vorbereitung | preparação preparar
  goes first: quién-empieza quién-comienza | qui-commence | wer-beginnt wer-fängt Startspieler | quem-começa
  start: empezar empieza comenzar comienza inicio principio | commencer début départ | beginnen beginnt anfangen fängt Anfang | começar começa início
  end: terminar termina acabar acaba fin final | fin finir finit terminer | Ende enden endet vorbei | fim final terminar termina acabar acaba
  aim: objetivo | but objectif | Spielziel | objetivo
  win: ganar gana ganador victoria | gagner gagnant vainqueur victoire remporte | gewinnen gewinnt Sieg Sieger | ganhar ganha vencer vencedor vitória
  lose: perder pierde pierdo | perdre perd | verlieren verliert | perder perde perco
  tie: empate empatar desempate | égalité ex-aequo | Gleichstand Unentschieden | empate empatar desempate
  points: puntos | points | Punkte | pontos
  score: puntuación puntuar puntúa | score marquer décompte | Wertung werten | pontuação pontuar
  worth: vale valen valor | vaut valent rapporte | wert zählt bringt | vale valem valor
  cost: cuesta cuestan coste costo precio | coûte coût prix | kostet Kosten Preis | custa custo preço
  pay: pagar pago | payer paie | zahlen bezahlen bezahlt | pagar pago
  buy: comprar | acheter achète | kaufen kauft | comprar
  trade: intercambiar cambiar | échanger | tauschen | trocar
  take: tomar coger | prendre prend | nehmen nimmt | pegar
  decline: rechazar renunciar | refuser renoncer | ablehnen verzichten | recusar renunciar
  leave: dejar | laisser | lassen | deixar
  count: contar cuenta cuentan | compter compte | zählen | contar conta
  keep: guardar conservar | garder conserver | behalten | guardar manter
  use: usar utilizar | utiliser | benutzen verwenden nutzen | usar utilizar
  choose: elegir elijo escoger | choisir | wählen | escolher
  place: poner pongo colocar | placer poser mettre | legen setzen stellen platzieren | colocar pôr
  move: mover muevo mueve movimiento | déplacer bouger avancer | bewegen ziehen | mover movimento andar
  stand: estar | être | stehen steht | ficar estar
  build: construir construye | construire construit | bauen baut | construir constrói
  cover: cubrir tapar | couvrir recouvrir | überbauen überdecken abdecken | cobrir
  remove: quitar retirar | retirer enlever | entfernen | remover tirar
  attack: atacar ataque | attaquer | angreifen Angriff | atacar ataque
  pass: pasar | passer | passen aussetzen | passar
  draw: robar | piocher | nachziehen | sacar
  discard: descartar | défausser | abwerfen ablegen | descartar
  shuffle: barajar | mélanger | mischen | embaralhar
  roll: tirar tirada lanzar | lancer | würfeln würfelt Wurf | rolar lançar
  die: dado | le-dé les-dés du-dé un-dé | Würfel | dado
  card: carta | carte | Karte | carta
  deck: mazo | pioche | Stapel | baralho
  hand: mano | main | Hand | mão
  board: tablero | plateau | Spielplan Brett | tabuleiro
  space: casilla | case | Feld Felder | casa espaço
  piece: pieza ficha | pion pièce | Figur Stein | peça
  token: ficha | jeton | Marker | ficha
  money: dinero | argent | Geld | dinheiro
  box: caja | boîte | Schachtel | caixa
  adjacent: adyacente junto al-lado | adjacent à-côté voisin | benachbart neben angrenzend | adjacente ao-lado vizinho
  empty: vacío vacía | vide | leer | vazio vazia
  backward: atrás retroceder | arrière reculer | rückwärts zurück | trás recuar
  exact: exacto | exact | genau | exato
  age: edad | âge | Alter | idade
