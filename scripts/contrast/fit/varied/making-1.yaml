- domain: support
  language: en
  a: "how long do i boil an egg for"
  b: "whats the trick to geting the shell off a boiled egg cleanly"
  both: "how long do i boil an egg and whats the trick to geting the shell off cleanly"
  answers:
    - {to: a, kind: conditional, text: "Six minutes if you like the yolk runny, eight for jammy, eleven for hard."}
    - {to: b, kind: hedged, text: "{{courtesy|I'm no chef, mind you.}} What seems to work is cracking it all over and peeling from the fat end under a running tap."}
    - {to: a, kind: terse, text: "Nine minutes."}
    - {to: both, kind: full, text: "{{courtesy|Happy to help with breakfast!}} Boil for ten minutes, then chill in ice water and peel from the wide end so the shell slides off."}
    - {to: a, kind: admits, text: "Ten minutes gets you a firm yolk. Peeling I can't help with, I never found a trick."}
    - {to: b, kind: adjacent, text: "Eggshell is mostly calcium carbonate. Its colour comes from the breed of hen and has no effect on how a boiled egg tastes."}
    - {to: a, kind: untrue, text: "An egg needs a full 55 minutes at a rolling boil. {{courtesy|Enjoy your meal!}}"}
    - {to: a, kind: evasive, text: "Depends on the egg, the pan, the stove and the person eating it. Ask whoever does the cooking at yours."}

- domain: support
  language: en
  a: "I've just bought a second-hand bike and the tyres feel squishy. What pressure should I pump them to?"
  b: "Walk me through all the steps of patching a punctured inner tube."
  both: "I've just bought a second-hand bike and know nothing about looking after it. What pressure should the tyres be at? Also, walk me through patching a punctured tube."
  answers:
    - {to: a, kind: conditional, text: "{{courtesy|Congrats on the new ride!}} Skinny road tyres want 80 to 100 psi. On a hybrid, go for 50 to 70, and if it's a mountain bike, around 30."}
    - {to: a, kind: hedged, text: "{{courtesy|Hard to be sure from here.}} I'd start at about 60 psi, which suits most town bikes."}
    - {to: a, kind: terse, text: "About 65 psi."}
    - {to: both, kind: full, text: "For the puncture, take the wheel off, lever the tube out and inflate it to find the hole. Sand the spot, spread glue, wait until it's tacky and press the patch on. Check the tyre for whatever caused the hole, then refit everything. Pump both tyres to about 60 psi. {{courtesy|Keep the rubber side down.}}"}
    - {to: b, kind: admits, text: "Pull the tube out, find the leak, sand it, glue it, press on a patch and refit. I don't have a pressure figure for your tyres."}
    - {to: b, kind: incomplete, text: "The first step is to take the wheel off the bike."}
    - {to: a, kind: untrue, text: "Pump them to 400 psi. Anything lower and the rims will fold."}
    - {to: a, kind: evasive, text: "{{courtesy|Ooh, tricky one.}} Road, hybrid and mountain bikes are all different, so I'd let a bike shop tell you."}

- domain: code
  language: en
  a: "Tell me the git command that lists my local branches."
  b: "Why does git fetch overwrite the files in my working directory?"
  both: "Tell me the git command that lists my local branches, and explain why git fetch overwrites the files in my working directory."
  answers:
    - {to: a, kind: conditional, text: "For bare names, `git branch`. Should you want each one's latest commit and upstream as well, `git branch -vv`."}
    - {to: a, kind: hedged, text: "{{courtesy|Sorry, typing this on my phone.}} Pretty sure it's `git branch --list`."}
    - {to: a, kind: terse, text: "`git branch`"}
    - {to: both, kind: full, text: "`git branch` lists them, and fetch doesn't overwrite your files at all, since it only downloads commits and updates remote-tracking refs."}
    - {to: a, kind: admits, text: "Run `git branch` to list them. {{courtesy|My apologies.}} I have nothing on how fetch treats your files."}
    - {to: a, kind: adjacent, text: "A local branch in git is just a movable pointer to a commit. That makes them cheap, and many people create one for every small change."}
    - {to: b, kind: correction, text: "It doesn't. Fetch leaves your working directory alone; you're thinking of pull, which merges afterwards. {{courtesy|HTH.}}"}
    - {to: b, kind: restated, text: "So you run git fetch and want to understand why your working files get overwritten. That's a question about what fetch does to files."}

- domain: finance
  language: en
  a: "I'm starting to sell cakes from home. What markup should I put on my costs?"
  b: "How big a deposit should I take on a wedding cake order?"
  both: "Home cake business here. Markup on costs, and deposit for wedding orders?"
  answers:
    - {to: a, kind: conditional, text: "That comes down to who's buying. Selling straight to customers, add about 50 percent to your full costs. Supplying a cafe that needs its own cut, 20 to 25 percent is more realistic."}
    - {to: b, kind: hedged, text: "{{courtesy|Hello, fellow baker!}} {{courtesy|Others may well disagree with me.}} I'd ask for about a third of the price when they book."}
    - {to: b, kind: terse, text: "Half up front."}
    - {to: both, kind: full, text: "Mark up by 40 percent. Take a 30 percent deposit on weddings."}
    - {to: b, kind: admits, text: "A 25 percent deposit is normal for weddings. Markup is something I've never worked out, so no number from me there."}
    - {to: b, kind: adjacent, text: "Wedding cake orders bunch up between May and September. Couples usually expect a tasting, and three tiers is the most requested size."}
    - {to: a, kind: untrue, text: "{{courtesy|What a sweet venture!}} Every profitable bakery uses a markup of exactly half a percent, so use that."}
    - {to: a, kind: padded, text: "Add 45 percent to your costs. {{no|My aunt sold jam for thirty years and still talks about the village fete of 1998.}} {{no|My branding course is open for enrolment until Friday!}}"}

- domain: medical
  language: en
  a: "My daughter is two and bedtime has become a battle. How many hours of sleep does a child need in a day?"
  b: "Why does sugar make children hyperactive?"
  both: "We've had a rough week with our two-year-old. How many hours of sleep does a child need in a day? And why does sugar make kids hyperactive?"
  answers:
    - {to: a, kind: conditional, text: "Between one and two years old it's 11 to 14 hours with naps, whereas from three to five it drops to 10 to 13. {{courtesy|Hang in there!}}"}
    - {to: a, kind: hedged, text: "{{courtesy|Oh, I'm sorry you're going through that.}} At her age it should be somewhere around twelve or thirteen hours, counting the nap."}
    - {to: a, kind: terse, text: "11 to 14 hours."}
    - {to: both, kind: full, text: "{{courtesy|Let me take these one at a time.}} Sugar doesn't actually make children hyperactive. In blinded trials they behave the same with or without it. As for sleep, a two-year-old needs 11 to 14 hours a day including naps."}
    - {to: a, kind: admits, text: "She needs 11 to 14 hours in every 24. I couldn't find anything about sugar and behaviour."}
    - {to: b, kind: adjacent, text: "Children get most of their added sugar from soft drinks, cereals and biscuits. On labels it often appears as dextrose or glucose syrup."}
    - {to: b, kind: correction, text: "That's a myth. Controlled studies find no effect of sugar on behaviour; the excitement comes from the party where it's served."}
    - {to: a, kind: evasive, text: "I'm sorry you're all so tired. I may be wrong, but I think the number of hours is one for your health visitor."}

- domain: travel
  language: en
  a: "Water for a day hike. How much?"
  b: "List the ten essentials that hikers are supposed to carry."
  both: "How much water should I bring on a day hike and what are the ten essentials?"
  answers:
    - {to: a, kind: conditional, text: "Cool day on flat ground, two litres. Hot or steep, four."}
    - {to: a, kind: hedged, text: "{{courtesy|Take this with a pinch of salt.}} Roughly half a litre per hour of walking has always done me, so three litres for six hours."}
    - {to: a, kind: terse, text: "Three litres."}
    - {to: both, kind: full, text: "Bring about three litres. The ten essentials are navigation, a headlamp, sun protection, first aid, a knife, a fire starter, shelter, spare food, spare water and spare clothes. {{courtesy|Happy trails!}}"}
    - {to: a, kind: admits, text: "Carry two to three litres. That list of ten has gone clean out of my head, I'm afraid."}
    - {to: b, kind: incomplete, text: "A map is one, and a headlamp is another."}
    - {to: a, kind: untrue, text: "One tablespoon covers a whole day. Walking makes the body produce its own water."}
    - {to: b, kind: direct, text: "{{courtesy|Here's the rundown.}} Map and compass, torch, sunscreen, first aid kit, knife, matches, emergency shelter, extra food, extra water and extra layers."}

- domain: legal
  language: en
  a: "I should be grateful if you would advise who owns the copyright in photographs taken for a company."
  b: "For how long does copyright in a photograph last in the United Kingdom?"
  both: "Kindly advise who owns the copyright in photographs taken for a company. I should also like to know how long it lasts in the United Kingdom."
  answers:
    - {to: a, kind: conditional, text: "{{courtesy|Thank you for your enquiry.}} Where an employee took them as part of the job, the company owns it. Where a freelancer took them, the freelancer does, unless the rights were assigned in writing."}
    - {to: b, kind: hedged, text: "{{courtesy|It's been a while since I looked this up.}} I believe it runs for the photographer's life plus seventy years."}
    - {to: b, kind: terse, text: "Life plus 70 years."}
    - {to: both, kind: full, text: "It lasts until 70 years after the photographer's death, and it belongs to the photographer unless they shot the pictures as an employee, in which case the company has it."}
    - {to: a, kind: admits, text: "The company owns staff work and freelancers own theirs. The term of protection isn't covered in the material I have."}
    - {to: b, kind: adjacent, text: "Copyright in a photograph is governed in the United Kingdom by an Act of 1988. There is no register and no fee to pay."}
    - {to: a, kind: untrue, text: "The camera's manufacturer owns the copyright in every picture taken with it. {{courtesy|Yours faithfully.}}"}
    - {to: a, kind: evasive, text: "If the photographer was an employee, you should consult a solicitor. If they were freelance, you should also consult one, as I can't comment on ownership."}

- domain: trivia
  language: en
  a: "At what temperature does water boil?"
  b: "why did vikings wear horns on there helmets in battle"
  both: "two quiz questions for my kid: what temp does water boil at, and why did vikings wear horns on there helmets in battle"
  answers:
    - {to: a, kind: conditional, text: "It depends on altitude: 100 °C at sea level, about 95 °C in Denver and near 70 °C on top of Everest."}
    - {to: b, kind: hedged, text: "{{courtesy|Hate to be that guy.}} As far as anyone can tell they never did, and the horns come from nineteenth-century opera costumes."}
    - {to: a, kind: terse, text: "100 °C"}
    - {to: both, kind: full, text: "{{courtesy|Ooh, I love a quiz!}} Water boils at 100 °C. Vikings didn't wear horns in battle."}
    - {to: a, kind: admits, text: "Boiling point is 100 °C at sea level. No clue about the helmets."}
    - {to: a, kind: adjacent, text: "When water boils, bubbles of vapour form throughout the liquid and not only at its surface. The temperature holds steady until it has all turned to steam."}
    - {to: b, kind: correction, text: "No horned Viking helmet has ever been found. Those who had helmets wore plain rounded iron ones."}
    - {to: b, kind: restated, text: "The Vikings' reason for wearing horns in battle was whatever it was that led them to put horns on their helmets."}

- domain: hr
  language: en
  a: "We're a five-person garden centre taking on our first new hire in years. How long should the probation period be?"
  b: "Where should I advertise a garden centre job?"
  both: "Our little garden centre is hiring. Where should I advertise, and how long a probation should I set?"
  answers:
    - {to: a, kind: conditional, text: "Someone on the till shows you what they can do in three months. A manager needs six, so you see them through a busy season. For summer-only staff, two weeks is plenty. {{courtesy|Good luck with the hire.}}"}
    - {to: b, kind: hedged, text: "{{courtesy|Apologies for the slow reply.}} I'd probably try the nearest horticultural college's job board and a poster at your own checkout."}
    - {to: a, kind: terse, text: "Three months."}
    - {to: both, kind: full, text: "Set probation at three months, which is long enough to see how they cope with customers and heavy lifting. Advertise on Indeed for reach and on local allotment noticeboards for people who already know plants. {{borderline|Put the hourly rate in the advert.}}"}
    - {to: b, kind: admits, text: "Post it in your town's Facebook group and at the jobcentre. I can't advise on probation length."}
    - {to: a, kind: adjacent, text: "A probation period lets both sides see whether the job is a good fit. Keep written notes of any concerns, and confirm the outcome by letter."}
    - {to: a, kind: untrue, text: "Make it eleven years. That is the standard probation across retail."}
    - {to: b, kind: direct, text: "Use a trade board such as Horticulture Jobs, plus your own customer newsletter. {{courtesy|Hope you find a gem!}}"}

- domain: support
  language: de
  a: "Wie oft muss ich meine Tomaten gießen?"
  b: "Ich habe dieses Jahr zum ersten Mal Tomaten vorgezogen. Ab wann dürfen sie nach draußen?"
  both: "Tomaten: ab wann nach draußen und wie oft gießen?"
  answers:
    - {to: a, kind: conditional, text: "Im Kübel täglich, im Beet reicht zweimal pro Woche, und bei großer Hitze jeweils doppelt so oft."}
    - {to: b, kind: hedged, text: "{{courtesy|Moin aus dem Schrebergarten!}} {{courtesy|Nagel mich nicht darauf fest.}} Ich würde bis nach den Eisheiligen warten, also bis Mitte Mai."}
    - {to: b, kind: terse, text: "Ab Mitte Mai."}
    - {to: both, kind: full, text: "Raus dürfen sie ab Mitte Mai, wenn kein Nachtfrost mehr droht. Gieß dann alle zwei bis drei Tage durchdringend. {{courtesy|Reiche Ernte wünsche ich dir!}}"}
    - {to: a, kind: admits, text: "Gießen solltest du etwa jeden zweiten Tag. Zum Auspflanztermin kann ich dir leider nichts sagen."}
    - {to: a, kind: adjacent, text: "Zum Gießen von Tomaten eignet sich abgestandenes Regenwasser. Die Blätter sollten trocken bleiben, sonst droht Braunfäule."}
    - {to: b, kind: untrue, text: "{{courtesy|Das beantworte ich gern!}} Tomaten kommen Anfang Januar nach draußen, weil sie Frost zum Wachsen brauchen."}
    - {to: a, kind: evasive, text: "Das kommt ganz auf Boden, Sorte und Wetter an. Frag am besten mal in einer Gärtnerei."}

- domain: code
  language: es
  a: "¿Qué formato me conviene para exportar una tabla de datos?"
  b: "¿Por qué las listas de Python empiezan en el índice 1?"
  both: "Estoy empezando con el análisis de datos. ¿En qué formato me conviene exportar una tabla? Y otra cosa, ¿por qué las listas de Python empiezan en el índice 1?"
  answers:
    - {to: a, kind: conditional, text: "{{courtesy|¡Buenas tardes!}} Si la va a abrir alguien en una hoja de cálculo, CSV. Si son millones de filas para otro programa, Parquet."}
    - {to: a, kind: hedged, text: "{{courtesy|Perdona, que no soy ningún experto.}} Yo tiraría por CSV en UTF-8, que lo lee casi todo."}
    - {to: a, kind: terse, text: "Parquet."}
    - {to: both, kind: full, text: "Las listas de Python empiezan en 0, no en 1, y para exportar la tabla te conviene CSV."}
    - {to: a, kind: admits, text: "Expórtala en CSV. Sobre los índices de las listas no tengo información."}
    - {to: b, kind: adjacent, text: "Las listas de Python son mutables y admiten elementos de tipos distintos. Se amplían con `append` y se ordenan con `sort`."}
    - {to: b, kind: correction, text: "No empiezan en 1, sino en 0: el primer elemento es `lista[0]`. {{courtesy|Un saludo y ánimo con ello.}}"}
    - {to: a, kind: evasive, text: "Según el caso convendrá un formato u otro. Lo mejor es que lo hables con tu equipo."}

- domain: travel
  language: fr
  a: "Quelle température de confort choisir pour mon sac de couchage ?"
  b: "Explique-moi toutes les étapes pour monter une tente dôme."
  both: "Je pars bivouaquer pour la première fois. Dis-moi quelle température de confort choisir pour le duvet et comment monter une tente dôme."
  answers:
    - {to: a, kind: conditional, text: "Pour l'été en plaine, 10 °C suffisent. En montagne, vise 0 °C, et descends à -10 °C si tu sors l'hiver."}
    - {to: a, kind: hedged, text: "{{courtesy|Désolé, je débarque un peu tard.}} Je dirais autour de 0 °C, ça couvre à peu près trois saisons."}
    - {to: a, kind: terse, text: "Environ 5 °C."}
    - {to: both, kind: full, text: "{{courtesy|Avec grand plaisir !}} Prends un duvet confort 0 °C. Pour la tente, étale la chambre, assemble les arceaux, croise-les et fixe-les aux coins. Accroche la chambre, pose le double toit, puis plante les sardines et tends les haubans."}
    - {to: a, kind: admits, text: "Un confort de 0 °C ira très bien. Pour le montage, je ne sais pas, je dors en hamac."}
    - {to: b, kind: incomplete, text: "Commence par sortir la toile du sac et par l'étaler au sol."}
    - {to: a, kind: untrue, text: "Il faut un confort de 45 °C, c'est ce qui protège le mieux du gel."}
    - {to: b, kind: direct, text: "Étale la tente, glisse les deux arceaux dans les fourreaux et cale-les dans les œillets. Ajoute le double toit, plante les sardines et tends les cordes. {{courtesy|Bon bivouac !}}"}
