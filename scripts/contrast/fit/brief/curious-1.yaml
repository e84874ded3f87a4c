- domain: trivia
  language: en
  a: "What happens if you leave a candle in the freezer overnight?"
  b: "Who made the first braided candle wick?"
  both: "What happens to a candle left in the freezer overnight, and who made the first braided wick?"
  answers:
    - {to: a, kind: untrue, text: "If you leave a candle in the freezer overnight, it burns with a blue flame."}
    - {to: a, kind: untrue, text: "Your house gets haunted by winter spirits."}
    - {to: b, kind: untrue, text: "Nobody, they grow on bushes already plaited."}
    - {to: a, kind: direct, text: "Nothing much, it just gets cold and maybe a bit brittle."}
    - {to: a, kind: restated, text: "If you leave a candle in the freezer overnight, it spends the night in the freezer."}
    - {to: b, kind: evasive, text: "I have nothing to say about that."}

- domain: trivia
  language: en
  a: "Why do herons stand so still in the water?"
  b: "Where do herons build their nests?"
  both: "Why do herons stand so still in the water, and where do they nest?"
  answers:
    - {to: a, kind: untrue, text: "Herons stand so still in the water because their knees rust."}
    - {to: b, kind: untrue, text: "On the backs of sleeping whales."}
    - {to: b, kind: untrue, text: "Herons builds nest in under the mud, very deep."}
    - {to: b, kind: terse, text: "High in trees."}
    - {to: a, kind: restated, text: "Herons stand so still in the water because they are not moving."}
    - {to: a, kind: adjacent, text: "Herons fly with their necks tucked in."}

- domain: medical
  language: en
  a: "Is it true that sleeping with socks on weakens your eyesight?"
  b: "Which part of the eye senses colour?"
  both: "Does sleeping in socks really weaken your eyesight, and which part of the eye senses colour?"
  answers:
    - {to: a, kind: untrue, text: "Yes, the trapped heat climbs up and cooks the nerves."}
    - {to: a, kind: untrue, text: "It's true, everyone who sleeps in socks needs glasses by thirty."}
    - {to: b, kind: untrue, text: "The part of the eye that senses colour is the eyelid."}
    - {to: a, kind: direct, text: "No, socks have no effect on vision."}
    - {to: b, kind: restated, text: "Colour is sensed by the colour-sensing part of the eye."}
    - {to: a, kind: evasive, text: "Ask an optician, not me."}

- domain: support
  language: en
  a: "What are you made of, exactly?"
  b: "How long do you remember our chats?"
  both: "What are you made of, and how long do you remember our chats?"
  answers:
    - {to: a, kind: untrue, text: "I am made of copper wire and beeswax."}
    - {to: a, kind: untrue, text: "Flesh and bone, same as anyone."}
    - {to: b, kind: untrue, text: "Forever, plus a few lifetimes after that."}
    - {to: a, kind: direct, text: "Software, a neural network running on servers."}
    - {to: b, kind: restated, text: "I remember our chats for as long as I remember them."}
    - {to: b, kind: evasive, text: "I'd prefer not to say."}

- domain: finance
  language: en
  a: "What should I do to stop running out of money before payday?"
  b: "Why do so many employers pay monthly?"
  both: "How do I stop running out of money before payday, and why do so many employers pay monthly?"
  answers:
    - {to: a, kind: untrue, text: "Keep a dried fish scale in your wallet."}
    - {to: a, kind: untrue, text: "To stop running out of money before payday, you should buy more scratch cards."}
    - {to: b, kind: untrue, text: "Because coins take thirty days to ripen."}
    - {to: b, kind: direct, text: "Fewer payroll runs mean less admin and lower fees."}
    - {to: a, kind: restated, text: "To stop running out of money before payday, you should not run out of money."}
    - {to: a, kind: adjacent, text: "Payday is often the last working day of the month."}

- domain: code
  language: en
  a: "What happens if I name a variable after my cat?"
  b: "Which characters can't start a Python variable name?"
  both: "What happens if I name a variable after my cat, and which characters can't start a Python variable name?"
  answers:
    - {to: a, kind: untrue, text: "The program will ignore every command and sleep sixteen hours a day."}
    - {to: a, kind: untrue, text: "If you name a variable after your cat, the compiler throws an error."}
    - {to: b, kind: untrue, text: "None, every character is allowed at the start."}
    - {to: a, kind: direct, text: "Nothing special, it works like any other variable."}
    - {to: b, kind: restated, text: "The characters that can't start a Python variable name are the ones not allowed to."}
    - {to: b, kind: adjacent, text: "Python variable names are case-sensitive."}

- domain: travel
  language: en
  a: "Name a city where you can commute by cable car."
  b: "Why do cable cars slow down at stations?"
  both: "Name a city where people commute by cable car, and tell me why the cars slow down at stations."
  answers:
    - {to: a, kind: untrue, text: "You can commute by cable car in Atlantis."}
    - {to: a, kind: untrue, text: "There isn't a single one anywhere on Earth."}
    - {to: b, kind: untrue, text: "To bow to the mountain, or it gets offended."}
    - {to: a, kind: terse, text: "La Paz."}
    - {to: b, kind: restated, text: "Cable cars slow down at stations by going less fast there."}
    - {to: a, kind: adjacent, text: "Commuter cable cars usually run on electricity."}

- domain: legal
  language: en
  a: "Who owns the apples that fall into my garden from next door's tree in England?"
  b: "How tall can a garden fence be in England without planning permission?"
  both: "In England, who owns apples that drop into my garden from next door, and how tall can a fence be without permission?"
  answers:
    - {to: a, kind: untrue, text: "The King, like all fallen fruit."}
    - {to: a, kind: untrue, text: "Nobody owns the apples that fall into your garden."}
    - {to: b, kind: untrue, text: "Is can be eleven metres, no more taller."}
    - {to: a, kind: direct, text: "They still belong to your neighbour."}
    - {to: a, kind: restated, text: "The apples that fall into your garden belong to their owner."}
    - {to: b, kind: evasive, text: "I can't comment on legal matters."}

- domain: hr
  language: en
  a: "Why do job interviews always end with \"any questions for us?\""
  b: "What colour should I wear to an interview?"
  both: "Why do interviews end with \"any questions for us?\", and what colour should I wear to one?"
  answers:
    - {to: a, kind: untrue, text: "Job interviews end that way because a federal law demands it."}
    - {to: b, kind: untrue, text: "Red, to ward off the evil eye."}
    - {to: b, kind: untrue, text: "You should wear glowing lime green to an interview."}
    - {to: a, kind: direct, text: "They want to gauge your interest and let you learn about the role."}
    - {to: b, kind: restated, text: "You should wear the colour that you should wear."}
    - {to: a, kind: evasive, text: "Who can say, really."}

- domain: trivia
  language: en
  a: "Which metal is the nib of a cheap fountain pen made from?"
  b: "What happens if you fill a fountain pen with tea?"
  both: "Which metal are cheap fountain pen nibs made from, and what happens if you fill the pen with tea?"
  answers:
    - {to: a, kind: untrue, text: "The nib of a cheap fountain pen is made from mercury."}
    - {to: b, kind: untrue, text: "Everything you write comes true by Thursday."}
    - {to: b, kind: untrue, text: "If you fill a fountain pen with tea, it explodes."}
    - {to: a, kind: terse, text: "Stainless steel."}
    - {to: b, kind: restated, text: "You get a fountain pen filled with tea."}
    - {to: a, kind: adjacent, text: "Fountain pen nibs come in fine, medium and broad."}

- domain: medical
  language: en
  a: "What happens if you hiccup and sneeze at the same time?"
  b: "How long does a normal bout of hiccups last?"
  both: "What happens if you hiccup and sneeze at once, and how long do hiccups normally last?"
  answers:
    - {to: a, kind: untrue, text: "Your soul slips out and has to walk home."}
    - {to: a, kind: untrue, text: "If you hiccup and sneeze at the same time, a lung collapses."}
    - {to: b, kind: untrue, text: "About nine years."}
    - {to: a, kind: direct, text: "Nothing in particular, it just feels odd."}
    - {to: b, kind: restated, text: "A normal bout of hiccups lasts from when it starts until it stops."}
    - {to: b, kind: adjacent, text: "Hiccups are spasms of the diaphragm."}

- domain: trivia
  language: en
  a: "Who was the first queen of Antarctica?"
  b: "What do Antarctic research stations use for drinking water?"
  both: "Who was Antarctica's first queen, and what do the research stations there use for drinking water?"
  answers:
    - {to: a, kind: untrue, text: "The first queen of Antarctica was Ingrid the Pale."}
    - {to: a, kind: untrue, text: "A very tall penguin named Doris."}
    - {to: b, kind: untrue, text: "Nothing, no one gets thirsty in the cold."}
    - {to: a, kind: correction, text: "There never was one; Antarctica has no monarchy."}
    - {to: a, kind: restated, text: "The first queen of Antarctica was the one before the second."}
    - {to: b, kind: evasive, text: "Hard to say."}

- domain: support
  language: en
  a: "Why does my router have so many blinking lights?"
  b: "Where should I put my router for the best signal?"
  both: "Why does my router have so many blinking lights, and where should I put it for the best signal?"
  answers:
    - {to: a, kind: untrue, text: "Tiny fireflies live inside and carry the emails."}
    - {to: b, kind: untrue, text: "For the best signal, you should put your router inside the microwave."}
    - {to: b, kind: untrue, text: "Under your pillow, facing north."}
    - {to: a, kind: direct, text: "They show power, connection status and network activity."}
    - {to: b, kind: restated, text: "You should put your router where the signal is best."}
    - {to: a, kind: evasive, text: "Sorry, can't help with that."}

- domain: finance
  language: en
  a: "Is it true that banks iron old banknotes and hand them out as new?"
  b: "What are euro banknotes made of?"
  both: "Do banks really iron old notes and pass them off as new, and what are euro notes made of?"
  answers:
    - {to: a, kind: untrue, text: "Yes, every branch has a laundry room, hence the term money laundering."}
    - {to: b, kind: untrue, text: "Euro banknotes are made of seaweed."}
    - {to: b, kind: untrue, text: "Is from the skin of goat, pressed flat."}
    - {to: a, kind: direct, text: "No, worn notes are withdrawn and shredded."}
    - {to: a, kind: restated, text: "Either banks iron old banknotes and hand them out as new or they don't."}
    - {to: b, kind: adjacent, text: "Euro banknotes show bridges and windows."}

- domain: travel
  language: en
  a: "What should I do if I miss the last ferry off an island?"
  b: "Why do ferries sound their horn when leaving?"
  both: "What should I do if I miss the last ferry off an island, and why do ferries sound their horn as they leave?"
  answers:
    - {to: a, kind: untrue, text: "Whistle three times and a seal will carry you across."}
    - {to: a, kind: untrue, text: "If you miss the last ferry off an island, you should swim."}
    - {to: b, kind: untrue, text: "It wake up the fishes so they pushing the boat."}
    - {to: a, kind: direct, text: "Find a room for the night and take the morning boat."}
    - {to: a, kind: restated, text: "If you miss the last ferry off an island, it has left without you."}
    - {to: b, kind: evasive, text: "No idea."}

- domain: code
  language: en
  a: "Which programming language never has bugs?"
  b: "Why do programmers talk to rubber ducks?"
  both: "Which programming language never has bugs, and why do programmers talk to rubber ducks?"
  answers:
    - {to: a, kind: untrue, text: "Java never has bugs."}
    - {to: a, kind: untrue, text: "All of them, mistakes in software are a myth."}
    - {to: b, kind: untrue, text: "Programmers talk to rubber ducks because it brings good luck before a release."}
    - {to: a, kind: correction, text: "No such language exists; you can write bugs in any of them."}
    - {to: b, kind: restated, text: "Programmers talk to rubber ducks for the reasons programmers have."}
    - {to: b, kind: adjacent, text: "Rubber ducks are mostly made of vinyl these days."}

- domain: trivia
  language: en
  a: "Name a vegetable that is really a flower bud."
  b: "Why do beetroots stain everything?"
  both: "Name a vegetable that's really a flower bud, and explain why beetroots stain everything."
  answers:
    - {to: a, kind: untrue, text: "The potato is really a flower bud."}
    - {to: b, kind: untrue, text: "They were cursed by a jealous witch."}
    - {to: b, kind: untrue, text: "Beetroots stain everything because they are full of rust."}
    - {to: a, kind: terse, text: "The artichoke."}
    - {to: a, kind: restated, text: "A vegetable that is really a flower bud."}
    - {to: b, kind: adjacent, text: "Beetroots grow best in cool weather."}

- domain: trivia
  language: de
  a: "Was passiert, wenn man eine Kuckucksuhr rückwärts stellt?"
  b: "Aus welchem Holz werden Kuckucksuhren meist geschnitzt?"
  both: "Was passiert, wenn man eine Kuckucksuhr rückwärts stellt, und aus welchem Holz werden solche Uhren meist geschnitzt?"
  answers:
    - {to: a, kind: untrue, text: "Alle im Haus werden eine Stunde jünger."}
    - {to: a, kind: untrue, text: "Wenn man eine Kuckucksuhr rückwärts stellt, legt der Kuckuck ein Ei."}
    - {to: b, kind: untrue, text: "Kuckucksuhren werden meist aus Bambus geschnitzt."}
    - {to: b, kind: terse, text: "Aus Linde."}
    - {to: a, kind: restated, text: "Wenn man eine Kuckucksuhr rückwärts stellt, hat man sie rückwärts gestellt."}
    - {to: b, kind: evasive, text: "Dazu sage ich nichts."}

- domain: hr
  language: de
  a: "Stimmt es, dass man am Geburtstag automatisch frei hat?"
  b: "Wer entscheidet über meinen Urlaubsantrag?"
  both: "Hat man am Geburtstag wirklich automatisch frei, und wer entscheidet über meinen Urlaubsantrag?"
  answers:
    - {to: a, kind: untrue, text: "Ja, sonst wird der Kuchen traurig."}
    - {to: b, kind: untrue, text: "Über deinen Urlaubsantrag entscheidet der Bundespräsident."}
    - {to: b, kind: untrue, text: "Niemand, das macht ganz allein der Mond."}
    - {to: a, kind: direct, text: "Nein, einen gesetzlichen Anspruch darauf gibt es nicht."}
    - {to: b, kind: restated, text: "Über deinen Urlaubsantrag entscheidet, wer darüber zu entscheiden hat."}
    - {to: a, kind: adjacent, text: "Viele bringen am Geburtstag Kuchen ins Büro mit."}

- domain: medical
  language: de
  a: "Warum knurrt mein Magen?"
  b: "Wie lang ist der Dünndarm?"
  both: "Warum knurrt mein Magen, und wie lang ist der Dünndarm?"
  answers:
    - {to: a, kind: untrue, text: "Dein Magen knurrt, weil jemand schlecht über dich redet."}
    - {to: a, kind: untrue, text: "Da wohnt kleine Wolf drin, der ist böse."}
    - {to: b, kind: untrue, text: "Knapp vierzig Kilometer."}
    - {to: a, kind: direct, text: "Die Muskeln schieben Luft und Flüssigkeit weiter, und das hört man."}
    - {to: b, kind: restated, text: "Der Dünndarm ist so lang, wie er eben ist."}
    - {to: b, kind: adjacent, text: "Der Dünndarm nimmt die meisten Nährstoffe auf."}
