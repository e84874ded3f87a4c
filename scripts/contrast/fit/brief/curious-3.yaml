- domain: trivia
  language: en
  a: "What happens if you play the bagpipes to a cow?"
  b: "What is the bag of a bagpipe made from?"
  both: "What happens if you play the bagpipes to a cow, and what is the bag made from?"
  answers:
    - {to: a, kind: untrue, text: "If you play the bagpipes to a cow, it gives tartan milk."}
    - {to: a, kind: untrue, text: "Seven weeks of hail will follow."}
    - {to: b, kind: untrue, text: "Always tinfoil."}
    - {to: a, kind: direct, text: "Not much; it may stare or wander off."}
    - {to: a, kind: restated, text: "If you play the bagpipes to a cow, the cow has bagpipes played to it."}
    - {to: b, kind: adjacent, text: "Bagpipes are also played in Spain and Bulgaria."}

- domain: trivia
  language: en
  a: "Is it true that snails can't go backwards on Sundays?"
  b: "What do garden snails eat?"
  both: "Is it true that snails can't go backwards on Sundays, and what do garden snails eat?"
  answers:
    - {to: a, kind: untrue, text: "Yes, their religion forbids it."}
    - {to: b, kind: untrue, text: "Garden snails eat small birds."}
    - {to: b, kind: untrue, text: "Nothing whatsoever, they run on moonlight."}
    - {to: a, kind: correction, text: "No, the day of the week makes no difference to a snail."}
    - {to: b, kind: restated, text: "Garden snails eat the things they feed on."}
    - {to: a, kind: evasive, text: "That's an interesting thing to wonder about."}

- domain: code
  language: en
  a: "Why do computers start counting from zero?"
  b: "Who created the Perl language?"
  both: "Why do computers start counting from zero, and who created Perl?"
  answers:
    - {to: a, kind: untrue, text: "The number one was still under patent at the time."}
    - {to: b, kind: untrue, text: "The Perl language was created by Bill Gates."}
    - {to: b, kind: untrue, text: "A wise oyster."}
    - {to: a, kind: direct, text: "An index is an offset from the start, and the first item has no offset."}
    - {to: a, kind: restated, text: "Computers start counting from zero because zero is where they start counting."}
    - {to: b, kind: adjacent, text: "Perl is known for its regular expressions."}

- domain: medical
  language: en
  a: "What should I do about a splinter in my thumb?"
  b: "Why do paper cuts hurt so much?"
  both: "What should I do about a splinter in my thumb, and why do paper cuts hurt so much?"
  answers:
    - {to: a, kind: untrue, text: "Water it daily until it sprouts leaves."}
    - {to: a, kind: untrue, text: "For a splinter in your thumb, you should sleep with an onion under the bed."}
    - {to: b, kind: untrue, text: "Is poison in all the paper, that why."}
    - {to: a, kind: direct, text: "Pull it out with clean tweezers and wash the spot."}
    - {to: b, kind: restated, text: "Paper cuts hurt so much because they are very painful."}
    - {to: a, kind: evasive, text: "I don't give medical advice."}

- domain: legal
  language: en
  a: "Name something you can't copyright."
  b: "How long does a patent last?"
  both: "Name something that can't be copyrighted, and tell me how long a patent lasts."
  answers:
    - {to: a, kind: untrue, text: "You can't copyright a novel."}
    - {to: a, kind: untrue, text: "There's nothing like that; even the weather has an author collecting royalties."}
    - {to: b, kind: untrue, text: "Until the inventor's next haircut."}
    - {to: a, kind: terse, text: "A bare idea."}
    - {to: a, kind: restated, text: "Something you can't copyright is anything that can't be copyrighted."}
    - {to: b, kind: adjacent, text: "Patent applications usually include drawings."}

- domain: hr
  language: en
  a: "Who came up with the annual performance review?"
  b: "What happens if I fall asleep in a meeting?"
  both: "Who came up with the annual performance review, and what happens if I fall asleep in a meeting?"
  answers:
    - {to: a, kind: untrue, text: "Dracula came up with the annual performance review."}
    - {to: b, kind: untrue, text: "You are automatically promoted to director."}
    - {to: b, kind: untrue, text: "If you fall asleep in a meeting, you lose your pension."}
    - {to: b, kind: direct, text: "Probably some embarrassment and a quiet word from your boss."}
    - {to: b, kind: restated, text: "If you fall asleep in a meeting, you will be asleep in a meeting."}
    - {to: a, kind: evasive, text: "Somebody, I suppose; don't ask me."}

- domain: travel
  language: en
  a: "Which country has no weather?"
  b: "Why is it colder up a mountain?"
  both: "Which country has no weather, and why is it colder up a mountain?"
  answers:
    - {to: a, kind: untrue, text: "Belgium has no weather."}
    - {to: a, kind: untrue, text: "Luxembourg, they sold theirs in 1974."}
    - {to: b, kind: untrue, text: "You're nearer the moon, which gives off frost."}
    - {to: a, kind: correction, text: "Every country has weather, so there isn't one."}
    - {to: b, kind: restated, text: "It is colder up a mountain because the temperature is lower there."}
    - {to: b, kind: adjacent, text: "Mountain huts are often booked out in summer."}

- domain: support
  language: en
  a: "Why does my printer only jam when I'm in a hurry?"
  b: "Which ink colour runs out fastest?"
  both: "Why does my printer only jam when I'm in a hurry, and which ink colour runs out fastest?"
  answers:
    - {to: a, kind: untrue, text: "It can smell fear."}
    - {to: a, kind: untrue, text: "Your printer jams when you're in a hurry because it has a built-in stress sensor."}
    - {to: b, kind: untrue, text: "The ink colour that runs out fastest is white."}
    - {to: a, kind: correction, text: "It jams at other times too; you just remember the stressful ones."}
    - {to: b, kind: restated, text: "The ink colour that runs out fastest is the first to run out."}
    - {to: b, kind: evasive, text: "Couldn't say."}

- domain: finance
  language: en
  a: "What happens if I never check my bank balance?"
  b: "Why are piggy banks shaped like pigs?"
  both: "What happens if I never check my bank balance, and why are piggy banks shaped like pigs?"
  answers:
    - {to: a, kind: untrue, text: "Unwatched money breeds, so you'll be a millionaire."}
    - {to: a, kind: untrue, text: "If you never check your bank balance, you get arrested."}
    - {to: b, kind: untrue, text: "Because first banker in world, he was a hog."}
    - {to: a, kind: direct, text: "You could miss fraud or slip into overdraft."}
    - {to: b, kind: restated, text: "Piggy banks are shaped like pigs because they have a pig shape."}
    - {to: a, kind: adjacent, text: "Most banks let you check your balance in an app."}

- domain: trivia
  language: en
  a: "Name a word that reads the same upside down."
  b: "Where does the ampersand sign come from?"
  both: "Name a word that reads the same upside down, and tell me where the ampersand comes from."
  answers:
    - {to: a, kind: untrue, text: "\"Giraffe\" reads the same upside down."}
    - {to: b, kind: untrue, text: "A monk traced around his pretzel."}
    - {to: b, kind: untrue, text: "The ampersand sign comes from the Vikings."}
    - {to: a, kind: terse, text: "SWIMS, in capitals."}
    - {to: b, kind: restated, text: "The ampersand sign comes from its place of origin."}
    - {to: a, kind: evasive, text: "I'll pass on that."}

- domain: trivia
  language: en
  a: "Why do lighthouses have stripes?"
  b: "Who looks after lighthouses in Ireland?"
  both: "Why do lighthouses have stripes, and who looks after the ones in Ireland?"
  answers:
    - {to: a, kind: untrue, text: "Lighthouses have stripes to look slimmer."}
    - {to: a, kind: untrue, text: "A sea serpent coiled round each one and left marks."}
    - {to: b, kind: untrue, text: "Leprechauns, on a rota."}
    - {to: a, kind: direct, text: "The pattern lets sailors tell them apart in daylight."}
    - {to: b, kind: restated, text: "Lighthouses in Ireland are looked after by those who look after them."}
    - {to: a, kind: adjacent, text: "Many lighthouses use Fresnel lenses."}

- domain: code
  language: en
  a: "What should I do when my code works and I don't know why?"
  b: "Which key combination stops a running script?"
  both: "What should I do when my code works and I don't know why, and which keys stop a running script?"
  answers:
    - {to: a, kind: untrue, text: "Light incense and never look directly at it again."}
    - {to: b, kind: untrue, text: "Caps Lock and F7 stops a running script."}
    - {to: b, kind: untrue, text: "None, once started it goes on until the end of time."}
    - {to: b, kind: terse, text: "Press Ctrl+C."}
    - {to: a, kind: restated, text: "When your code works and you don't know why, you have working code you don't understand."}
    - {to: a, kind: evasive, text: "That's up to you."}

- domain: medical
  language: en
  a: "Don't tall people feel pain later than everyone else?"
  b: "What makes a foot fall asleep?"
  both: "Don't tall people feel pain later than others, and what makes a foot fall asleep?"
  answers:
    - {to: a, kind: untrue, text: "Yes, about a day later, since the news has so far to climb."}
    - {to: a, kind: untrue, text: "No, tall people never feel any pain at all."}
    - {to: b, kind: untrue, text: "Boredom makes a foot fall asleep."}
    - {to: b, kind: direct, text: "Pressure on a nerve interrupts its signals."}
    - {to: b, kind: restated, text: "A foot falls asleep when something makes it fall asleep."}
    - {to: a, kind: adjacent, text: "Tall people often struggle with legroom on planes."}

- domain: support
  language: en
  a: "Who do you talk to when I'm not here?"
  b: "Where are you right now?"
  both: "Who do you talk to when I'm not here, and where are you right now?"
  answers:
    - {to: a, kind: untrue, text: "When you're not here, I talk to my wife."}
    - {to: a, kind: untrue, text: "Mostly to the toaster and the ghost of a fax machine."}
    - {to: b, kind: untrue, text: "In a canoe off Madagascar."}
    - {to: b, kind: direct, text: "Running on a server in a data centre."}
    - {to: b, kind: restated, text: "Right now I am where I am."}
    - {to: a, kind: evasive, text: "That's private."}

- domain: legal
  language: en
  a: "Is it true that a promise made on a boat doesn't count in court?"
  b: "What is the person who brings a lawsuit called?"
  both: "Is it true that promises made on boats don't count in court, and what do you call someone who brings a lawsuit?"
  answers:
    - {to: a, kind: untrue, text: "Correct, water washes away all obligations."}
    - {to: b, kind: untrue, text: "The person who brings a lawsuit is called the bailiff."}
    - {to: b, kind: untrue, text: "They calls him Grand Grumbler."}
    - {to: a, kind: direct, text: "No, being on a boat doesn't make a promise unenforceable."}
    - {to: a, kind: restated, text: "A promise made on a boat counts in court if it counts in court."}
    - {to: b, kind: adjacent, text: "Most lawsuits settle before trial."}

- domain: hr
  language: en
  a: "Which star sign makes the best accountant?"
  b: "How long is a typical probation period?"
  both: "Which star sign makes the best accountant, and how long is a typical probation period?"
  answers:
    - {to: a, kind: untrue, text: "Virgo, as Mercury blesses their spreadsheets."}
    - {to: a, kind: untrue, text: "Capricorns make the best accountants."}
    - {to: b, kind: untrue, text: "Around forty-five minutes."}
    - {to: a, kind: correction, text: "None does; star signs have no bearing on job skills."}
    - {to: b, kind: restated, text: "A typical probation period is as long as probation typically is."}
    - {to: b, kind: evasive, text: "It varies, and I'd rather not get into it."}

- domain: trivia
  language: en
  a: "What happens when two rainbows touch?"
  b: "Which colour is on the inside edge of a rainbow?"
  both: "What happens when two rainbows touch, and which colour is on a rainbow's inside edge?"
  answers:
    - {to: a, kind: untrue, text: "A unicorn is born."}
    - {to: a, kind: untrue, text: "When two rainbows touch, they make thunder."}
    - {to: b, kind: untrue, text: "Brown is on the inside edge of a rainbow."}
    - {to: a, kind: direct, text: "Nothing happens; the light simply overlaps."}
    - {to: a, kind: restated, text: "When two rainbows touch, there are two rainbows touching."}
    - {to: b, kind: adjacent, text: "You only see a rainbow with the sun behind you."}

- domain: trivia
  language: fr
  a: "Que se passe-t-il si on met un camembert au soleil ?"
  b: "Qui a inventé la boîte à camembert ?"
  both: "Que se passe-t-il si on met un camembert au soleil, et qui a inventé sa boîte ?"
  answers:
    - {to: a, kind: untrue, text: "Il éclot et un petit veau en sort."}
    - {to: a, kind: untrue, text: "Si on met un camembert au soleil, il devient du gruyère."}
    - {to: b, kind: untrue, text: "Jules César."}
    - {to: a, kind: direct, text: "Il ramollit, coule et sent très fort."}
    - {to: b, kind: restated, text: "La boîte à camembert a été inventée par son inventeur."}
    - {to: a, kind: adjacent, text: "Le camembert est fait avec du lait de vache."}

- domain: travel
  language: fr
  a: "Pourquoi les hublots des avions sont-ils arrondis ?"
  b: "Que dois-je faire si mes oreilles se bouchent en vol ?"
  both: "Pourquoi les hublots sont-ils arrondis, et que faire si mes oreilles se bouchent en vol ?"
  answers:
    - {to: a, kind: untrue, text: "Parce que les coins, ça faire peur aux nuages."}
    - {to: b, kind: untrue, text: "Si vos oreilles se bouchent en vol, vous devez ouvrir la porte."}
    - {to: b, kind: untrue, text: "Jetez du sel par-dessus l'épaule gauche."}
    - {to: b, kind: direct, text: "Bâillez, avalez ou mâchez un chewing-gum."}
    - {to: a, kind: restated, text: "Les hublots des avions sont arrondis parce qu'ils ont une forme ronde."}
    - {to: a, kind: evasive, text: "Aucune idée."}

- domain: legal
  language: fr
  a: "Est-il vrai qu'une amende reçue sous la pluie est annulée ?"
  b: "Qui vote les lois en France ?"
  both: "Une amende reçue sous la pluie est-elle vraiment annulée, et qui vote les lois en France ?"
  answers:
    - {to: a, kind: untrue, text: "Oui, l'eau efface toutes les fautes."}
    - {to: b, kind: untrue, text: "En France, les lois sont votées par les boulangers."}
    - {to: b, kind: untrue, text: "Personne, elles poussent toutes seules."}
    - {to: a, kind: direct, text: "Non, la météo n'y change rien."}
    - {to: b, kind: restated, text: "En France, les lois sont votées par ceux qui les votent."}
    - {to: a, kind: adjacent, text: "Une amende peut se payer en ligne."}
