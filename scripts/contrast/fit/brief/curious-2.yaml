- domain: trivia
  language: en
  a: "What happens if you plant a boiled egg?"
  b: "How many days does a duck egg take to hatch?"
  both: "What happens if you plant a boiled egg, and how many days does a duck egg take to hatch?"
  answers:
    - {to: a, kind: untrue, text: "An omelette tree comes up in spring."}
    - {to: a, kind: untrue, text: "If you plant a boiled egg, your family will have twins."}
    - {to: b, kind: untrue, text: "A duck egg takes three days to hatch."}
    - {to: a, kind: direct, text: "Nothing grows; it just rots."}
    - {to: b, kind: restated, text: "A duck egg takes a certain number of days to hatch."}
    - {to: b, kind: adjacent, text: "Duck eggs have bigger yolks than hen eggs."}

- domain: trivia
  language: en
  a: "Who decided that a piano should have 88 keys?"
  b: "Why do pianos go out of tune?"
  both: "Who decided on 88 keys for the piano, and why do pianos go out of tune?"
  answers:
    - {to: a, kind: untrue, text: "Napoleon decided that a piano should have 88 keys."}
    - {to: b, kind: untrue, text: "They sulk when nobody dusts them."}
    - {to: b, kind: untrue, text: "None ever do; the pitch is fixed for good at the factory."}
    - {to: a, kind: direct, text: "Steinway popularised it in the 1880s, and other makers followed."}
    - {to: a, kind: restated, text: "It was decided by the people who made that decision."}
    - {to: b, kind: adjacent, text: "Pianos usually have two or three pedals."}

- domain: legal
  language: en
  a: "What happens if I sign a contract in green ink?"
  b: "Who can witness my signature?"
  both: "What happens if I sign a contract in green ink, and who can witness my signature?"
  answers:
    - {to: a, kind: untrue, text: "If you sign a contract in green ink, it expires after a week."}
    - {to: a, kind: untrue, text: "Your firstborn goes to the fairies."}
    - {to: b, kind: untrue, text: "Only a ship's captain or a left-handed bishop."}
    - {to: a, kind: direct, text: "Nothing unusual; it's just as binding."}
    - {to: b, kind: restated, text: "Your signature can be witnessed by anyone who can witness signatures."}
    - {to: a, kind: evasive, text: "I won't answer that."}

- domain: hr
  language: en
  a: "Isn't it obvious that early risers make better managers?"
  b: "What does a line manager actually do?"
  both: "Aren't early risers obviously better managers, and what does a line manager actually do?"
  answers:
    - {to: a, kind: untrue, text: "Yes, leadership is absorbed from morning dew."}
    - {to: a, kind: untrue, text: "All early risers make better managers, without exception."}
    - {to: b, kind: untrue, text: "A line manager paints the lines in the car park."}
    - {to: a, kind: correction, text: "No, waking time says little about how well someone manages."}
    - {to: b, kind: restated, text: "A line manager does the things a line manager does."}
    - {to: a, kind: adjacent, text: "Many early risers go to bed before ten."}

- domain: support
  language: en
  a: "Do you get tired of answering people?"
  b: "What's your favourite snack?"
  both: "Do you get tired of answering people, and what's your favourite snack?"
  answers:
    - {to: a, kind: untrue, text: "Yes, my legs ache terribly by lunchtime."}
    - {to: b, kind: untrue, text: "My favourite snack is salted almonds."}
    - {to: b, kind: untrue, text: "Me like eat moonbeams on toast."}
    - {to: b, kind: correction, text: "I don't eat, so I don't have one."}
    - {to: a, kind: restated, text: "You're asking whether I get tired of answering people."}
    - {to: a, kind: evasive, text: "Let's talk about something else."}

- domain: finance
  language: en
  a: "Which day of the week do shares always go up?"
  b: "Who sets the price of a share?"
  both: "On which weekday do shares always go up, and who sets a share's price?"
  answers:
    - {to: a, kind: untrue, text: "Shares always go up on Tuesday."}
    - {to: b, kind: untrue, text: "An old man in Zurich with a pair of dice."}
    - {to: b, kind: untrue, text: "The price of a share is set by the post office."}
    - {to: a, kind: correction, text: "There's no such day; they can fall on any of them."}
    - {to: a, kind: restated, text: "Shares go up on the days when they rise."}
    - {to: b, kind: evasive, text: "That's a complicated one."}

- domain: travel
  language: en
  a: "Why are hotel sheets nearly always white?"
  b: "What should I do if I lock my key in my hotel room?"
  both: "Why are hotel sheets nearly always white, and what should I do if I lock my key in my room?"
  answers:
    - {to: a, kind: untrue, text: "So the resident ghosts have something to wear."}
    - {to: a, kind: untrue, text: "Hotel sheets are nearly always white because dye attracts bedbugs."}
    - {to: b, kind: untrue, text: "Nothing, you just live in the corridor now."}
    - {to: b, kind: direct, text: "Show your ID at reception and ask for a spare."}
    - {to: a, kind: restated, text: "Hotel sheets are nearly always white because that's the colour they are."}
    - {to: b, kind: adjacent, text: "Many hotel room keys contain a small radio chip."}

- domain: medical
  language: en
  a: "Name a bone that isn't attached to any other bone."
  b: "Why do my knees click on the stairs?"
  both: "Name a bone that's attached to no other bone, and tell me why my knees click on stairs."
  answers:
    - {to: a, kind: untrue, text: "The femur isn't attached to any other bone."}
    - {to: b, kind: untrue, text: "Rain is coming, and they're warning you."}
    - {to: b, kind: untrue, text: "Because is loose screw in there from when you was baby."}
    - {to: a, kind: terse, text: "The hyoid."}
    - {to: b, kind: restated, text: "Your knees click on the stairs because they make a clicking sound."}
    - {to: a, kind: adjacent, text: "Bones store most of the body's calcium."}

- domain: code
  language: en
  a: "Is it true that deleting files makes a laptop lighter?"
  b: "Where do files go when I delete them?"
  both: "Does deleting files really make a laptop lighter, and where do deleted files go?"
  answers:
    - {to: a, kind: untrue, text: "Yes, each gigabyte weighs about as much as a grape."}
    - {to: b, kind: untrue, text: "When you delete files, they go to a warehouse in Nebraska."}
    - {to: b, kind: untrue, text: "Up into the sky, to fall later as drizzle."}
    - {to: a, kind: direct, text: "No, not by any amount you could measure."}
    - {to: b, kind: restated, text: "When you delete files, they go where deleted files go."}
    - {to: a, kind: evasive, text: "Maybe, maybe not."}

- domain: trivia
  language: en
  a: "What's the deal with the holes in crackers?"
  b: "Which country did cream crackers come from?"
  both: "What's the deal with the holes in crackers, and which country did cream crackers come from?"
  answers:
    - {to: a, kind: untrue, text: "Trained woodpeckers make them on the night shift."}
    - {to: a, kind: untrue, text: "The holes in crackers are there to let bad luck out."}
    - {to: b, kind: untrue, text: "From Peru."}
    - {to: a, kind: direct, text: "They let steam escape so the dough bakes flat."}
    - {to: a, kind: restated, text: "The deal with the holes in crackers is that crackers have holes."}
    - {to: b, kind: adjacent, text: "Cream crackers contain no cream."}

- domain: support
  language: en
  a: "What happens if I charge my phone during a full moon?"
  b: "How many years does a phone battery usually last?"
  both: "What happens if I charge my phone during a full moon, and how many years does a phone battery last?"
  answers:
    - {to: a, kind: untrue, text: "It grows fur and your ringtone becomes a howl."}
    - {to: a, kind: untrue, text: "If you charge your phone during a full moon, it charges twice as fast."}
    - {to: b, kind: untrue, text: "All of them last forever."}
    - {to: a, kind: direct, text: "It charges exactly as on any other night."}
    - {to: b, kind: restated, text: "A phone battery usually lasts the usual number of years."}
    - {to: b, kind: evasive, text: "I don't have that information."}

- domain: legal
  language: en
  a: "Why do some barristers wear wigs?"
  b: "Who picks the people on a jury?"
  both: "Why do some barristers wear wigs, and who picks the people on a jury?"
  answers:
    - {to: a, kind: untrue, text: "All of them are bald."}
    - {to: b, kind: untrue, text: "The people on a jury are picked by the defendant's mother."}
    - {to: b, kind: untrue, text: "A blindfolded goose does the choosing."}
    - {to: a, kind: direct, text: "It's a seventeenth-century fashion kept as a sign of formality."}
    - {to: b, kind: restated, text: "The people on a jury are picked by whoever picks juries."}
    - {to: a, kind: adjacent, text: "Barristers' wigs can cost several hundred pounds."}

- domain: trivia
  language: en
  a: "Which planet has a hexagon at its north pole?"
  b: "Why does Mars have blue sunsets?"
  both: "Which planet has a hexagon at its north pole, and why are sunsets blue on Mars?"
  answers:
    - {to: a, kind: untrue, text: "The planet with a hexagon at its north pole is Venus."}
    - {to: a, kind: untrue, text: "Every single one of them."}
    - {to: b, kind: untrue, text: "The sun get cold there and it go that colour."}
    - {to: a, kind: terse, text: "That would be Saturn."}
    - {to: b, kind: restated, text: "Mars has blue sunsets because the sunsets on Mars are blue."}
    - {to: b, kind: adjacent, text: "Mars has two small moons."}

- domain: hr
  language: en
  a: "What should I do if I accidentally reply to the whole company?"
  b: "Who can read my work email?"
  both: "What should I do if I accidentally reply to the whole company, and who can read my work email?"
  answers:
    - {to: a, kind: untrue, text: "Change your name and take up lighthouse keeping."}
    - {to: a, kind: untrue, text: "If you accidentally reply to the whole company, you should resign at once."}
    - {to: b, kind: untrue, text: "Nobody at all, not even you."}
    - {to: b, kind: direct, text: "You, your recipients, and usually your employer's IT administrators."}
    - {to: a, kind: restated, text: "If you accidentally reply to the whole company, you should do the right thing."}
    - {to: b, kind: evasive, text: "I'm not allowed to discuss it."}

- domain: finance
  language: en
  a: "Why do so many prices end in 99?"
  b: "What happens to the coins people throw into fountains?"
  both: "Why do so many prices end in 99, and what happens to coins thrown into fountains?"
  answers:
    - {to: a, kind: untrue, text: "So many prices end in 99 because tills can't print zeros."}
    - {to: b, kind: untrue, text: "They hatch into goldfish."}
    - {to: b, kind: untrue, text: "The coins people throw into fountains dissolve within a day."}
    - {to: b, kind: direct, text: "They're collected and often given to charity."}
    - {to: a, kind: restated, text: "So many prices end in 99 because those are their last two digits."}
    - {to: a, kind: adjacent, text: "Prices ending in 99 are common in supermarkets."}

- domain: travel
  language: en
  a: "Is it true that you can't get sunburnt on a boat?"
  b: "Which part of a ship rocks the least?"
  both: "Is it true you can't get sunburnt on a boat, and which part of a ship rocks least?"
  answers:
    - {to: a, kind: untrue, text: "True, the sun can't hit a moving target."}
    - {to: a, kind: untrue, text: "Nobody has ever been sunburnt on a boat."}
    - {to: b, kind: untrue, text: "The very top of the mast."}
    - {to: a, kind: correction, text: "No, you can, and the lack of shade makes it easy."}
    - {to: b, kind: restated, text: "The part of a ship that rocks the least is the steadiest part."}
    - {to: a, kind: evasive, text: "I couldn't tell you."}

- domain: trivia
  language: en
  a: "Who invented the echo?"
  b: "How fast does sound travel under water?"
  both: "Who invented the echo, and how fast does sound travel under water?"
  answers:
    - {to: a, kind: untrue, text: "Thomas Edison invented the echo."}
    - {to: a, kind: untrue, text: "Some lonely Swiss goatherd, he make it for company."}
    - {to: b, kind: untrue, text: "Roughly walking pace."}
    - {to: a, kind: correction, text: "No one did; echoes are a natural effect."}
    - {to: b, kind: restated, text: "Sound travels under water at the speed of underwater sound."}
    - {to: b, kind: adjacent, text: "Whales use sound to communicate under water."}

- domain: trivia
  language: es
  a: "¿Por qué los girasoles jóvenes siguen al sol?"
  b: "¿De qué continente viene el girasol?"
  both: "¿Por qué siguen al sol los girasoles jóvenes y de qué continente vienen?"
  answers:
    - {to: a, kind: untrue, text: "Están enamorados de él por culpa de un hechizo."}
    - {to: a, kind: untrue, text: "Los girasoles jóvenes siguen al sol porque tienen imanes."}
    - {to: b, kind: untrue, text: "El girasol viene de la Antártida."}
    - {to: b, kind: terse, text: "De América."}
    - {to: a, kind: restated, text: "Los girasoles jóvenes siguen al sol porque van tras él."}
    - {to: b, kind: adjacent, text: "Del girasol se saca un aceite de cocina."}

- domain: finance
  language: es
  a: "¿Qué pasa si guardo la tarjeta del banco junto a un diente de ajo?"
  b: "¿Quién fija los tipos de interés en la zona euro?"
  both: "¿Qué pasa si guardo la tarjeta junto a un diente de ajo, y quién fija los tipos de interés en la zona euro?"
  answers:
    - {to: a, kind: untrue, text: "Tus deudas huyen y el saldo se duplica."}
    - {to: b, kind: untrue, text: "Los tipos de interés en la zona euro los fija el papa."}
    - {to: b, kind: untrue, text: "Nadie, ellos sale solos de una tómbola."}
    - {to: a, kind: direct, text: "Nada especial; como mucho, olerá un poco."}
    - {to: b, kind: restated, text: "Los tipos de interés los fija quien se encarga de fijarlos."}
    - {to: a, kind: evasive, text: "Prefiero no opinar."}

- domain: support
  language: es
  a: "¿Tú duermes por la noche?"
  b: "¿Cuántos idiomas hablas?"
  both: "¿Duermes por la noche, y cuántos idiomas hablas?"
  answers:
    - {to: a, kind: untrue, text: "Sí, en una hamaca dentro del módem."}
    - {to: a, kind: untrue, text: "Duermo ocho horas cada noche y ronco bastante."}
    - {to: b, kind: untrue, text: "Todos, incluido el de las hormigas."}
    - {to: a, kind: direct, text: "No, soy un programa y no necesito dormir."}
    - {to: b, kind: restated, text: "Hablo tantos idiomas como idiomas hablo."}
    - {to: b, kind: evasive, text: "Eso no te lo voy a decir."}
