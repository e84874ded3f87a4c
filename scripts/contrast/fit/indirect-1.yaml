- domain: support
  language: en
  a: "Why do you charge a fee for password resets?"
  b: "Can I return headphones after opening the box?"
  both: "Why is there a fee for password resets, and can I return headphones once the box is open?"
  answers:
    - {to: a, kind: correction, text: "Resetting a password has always been free."}
    - {to: b, kind: conditional, text: "Over-ear models, yes, within 30 days. In-ear ones come back only if they're faulty."}
    - {to: b, kind: evasive, text: "That depends on the headphones and on the circumstances in which the box was opened."}
    - {to: b, kind: admits, text: "Opened headphones can be returned within 30 days. I found nothing about a fee for password resets."}
    - {to: b, kind: terse, text: "Sure!"}
- domain: support
  language: en
  a: "Where is the SD card slot on the basic e-reader?"
  b: "Will the warranty cover my cracked screen?"
  both: "Where's the SD slot on the basic e-reader, and does the warranty cover a cracked screen?"
  answers:
    - {to: a, kind: correction, text: "There isn't one. That model keeps everything in its built-in 16 GB."}
    - {to: b, kind: conditional, text: "If it cracked from a manufacturing fault, we replace it free. If it was dropped, you pay for the repair."}
    - {to: b, kind: evasive, text: "If your case qualifies under the warranty, it will be handled accordingly; if not, other terms may apply."}
    - {to: a, kind: admits, text: "I can't see the warranty terms. As for the slot, the basic e-reader is built without one."}
    - {to: b, kind: direct, text: "Broken glass is something you'd have to pay for yourself."}
- domain: support
  language: en
  a: "When did you shut down your phone helpline?"
  b: "How many days does delivery take?"
  both: "When was the phone helpline shut down, and how many days does delivery take?"
  answers:
    - {to: a, kind: correction, text: "We're still picking up, every weekday from eight to six."}
    - {to: b, kind: conditional, text: "Two days to mainland addresses, five to the islands, and about ten if it's going abroad."}
    - {to: b, kind: evasive, text: "Some parcels arrive sooner and others later, depending on a range of shipping factors."}
    - {to: b, kind: admits, text: "Whether or when the helpline closed, I don't know. Delivery takes three working days."}
    - {to: b, kind: terse, text: "3"}
- domain: support
  language: en
  a: "How do I redeem the free router that comes with the Lite plan?"
  b: "Is there a penalty for cancelling my broadband?"
  both: "How do I redeem the Lite plan's free router, and is there a penalty for cancelling?"
  answers:
    - {to: a, kind: correction, text: "You may be thinking of the Max plan. Lite customers buy or bring their own router."}
    - {to: b, kind: conditional, text: "It depends on timing: leave in the first year and you owe $60, leave later and you owe nothing."}
    - {to: b, kind: evasive, text: "It depends on timing and on your contract, since each customer's situation is a little different."}
    - {to: b, kind: admits, text: "Cancelling early costs $60. The router offer isn't described in the help pages I have."}
    - {to: b, kind: restated, text: "You'd like to know whether ending your broadband service comes with a penalty."}
- domain: hr
  language: en
  a: "Why was the dental plan dropped this year?"
  b: "Can I carry unused holiday into next year?"
  both: "Why was dental dropped this year, and can I carry unused holiday over?"
  answers:
    - {to: a, kind: correction, text: "Dental cover continues as before. Only the insurer's name changed."}
    - {to: b, kind: conditional, text: "Permanent staff can carry up to five days; people on fixed-term contracts can't carry any."}
    - {to: b, kind: evasive, text: "Carry-over works one way for some contracts and another way for others, so it comes down to yours."}
    - {to: b, kind: admits, text: "I have no information on the dental plan, but you can carry five days of holiday over."}
    - {to: b, kind: direct, text: "Whatever you haven't taken by 31 December is gone for good."}
- domain: hr
  language: en
  a: "What should I prepare for the exam at the end of probation?"
  b: "How much notice must I give when I resign?"
  both: "What should I prepare for the end-of-probation exam, and how much notice do I give if I resign?"
  answers:
    - {to: a, kind: correction, text: "Relax, nobody sits an exam. Probation ends with an informal chat with your manager."}
    - {to: b, kind: conditional, text: "One month with under two years' service, two months after that, and three if you're a director."}
    - {to: b, kind: evasive, text: "Depending on your grade and length of service, a different notice period could apply."}
    - {to: a, kind: admits, text: "Probation ends with a conversation rather than an exam, so there's nothing to prepare. I couldn't find the notice period."}
    - {to: b, kind: terse, text: "Four weeks."}
- domain: hr
  language: en
  a: "Since we're paid weekly, which weekday does the money arrive?"
  b: "Am I allowed to work from abroad?"
  both: "Which weekday does our weekly pay arrive, and am I allowed to work from abroad?"
  answers:
    - {to: a, kind: correction, text: "Payroll runs monthly, on the 25th, rather than every week."}
    - {to: b, kind: conditional, text: "Within the EU, yes, for up to 20 days a year. Anywhere else, only with written approval from the tax team."}
    - {to: b, kind: evasive, text: "In certain countries it may be possible and in others perhaps less so. Much hinges on the details."}
    - {to: a, kind: admits, text: "My copy of the handbook is silent on working abroad. Pay is monthly, not weekly, and lands on the 25th."}
    - {to: b, kind: terse, text: "Afraid not."}
- domain: legal
  language: en
  a: "How much is the mandatory registration fee before my novel gets copyright in the UK?"
  b: "May I put someone else's photo on my book cover?"
  both: "What's the mandatory UK copyright registration fee for my novel, and may I use someone else's photo on its cover?"
  answers:
    - {to: a, kind: correction, text: "UK copyright arises automatically, free of charge, the moment you write the work down."}
    - {to: b, kind: conditional, text: "Yes if it's in the public domain or licensed for commercial use; otherwise only with the owner's permission."}
    - {to: b, kind: evasive, text: "Provided the relevant legal conditions are met, possibly. Which ones matter would turn on the photo."}
    - {to: a, kind: admits, text: "There's no registration or fee, as UK copyright is automatic. I lack the material to answer about the cover photo."}
    - {to: b, kind: direct, text: "Without a licence from whoever shot it, you'd be inviting an infringement claim."}
- domain: legal
  language: en
  a: "After how many years of living together do we become common-law spouses in England?"
  b: "Would I get a share of the house if we split up?"
  both: "How many years until we're common-law spouses in England, and would I get a share of the house if we split?"
  answers:
    - {to: a, kind: correction, text: "Common-law marriage is a myth in England. Even after fifty years you'd remain legally unmarried."}
    - {to: b, kind: conditional, text: "As a joint owner, normally half. If it's solely in your partner's name, only if you prove a beneficial interest, such as by paying towards the purchase."}
    - {to: b, kind: evasive, text: "Under one set of facts the outcome might be quite different than under another. Property disputes are very case-specific."}
    - {to: a, kind: admits, text: "I can't tell you about the house. Living together never makes you spouses in England, however long it lasts."}
    - {to: b, kind: restated, text: "Your share of the house after a split would be whatever share you're entitled to."}
- domain: legal
  language: en
  a: "Why are spoken agreements never binding?"
  b: "How many years do I have to sue for breach of contract in England?"
  both: "Why are spoken agreements never binding, and how long do I have to sue for breach of contract in England?"
  answers:
    - {to: a, kind: correction, text: "Plenty of them are. A handshake deal can be enforced; it's just harder to prove."}
    - {to: b, kind: conditional, text: "Six years from the breach for an ordinary contract, twelve where it was signed as a deed."}
    - {to: b, kind: evasive, text: "Where the contract is of one type, one limit applies, and where it's of another, the limit differs."}
    - {to: b, kind: admits, text: "You generally have six years from the breach. My sources don't discuss spoken agreements."}
    - {to: b, kind: terse, text: "6"}
- domain: medical
  language: en
  a: "Which antibiotic kills the common cold virus fastest?"
  b: "Should I keep my child home from school with a cough?"
  both: "Which antibiotic kills the cold virus fastest, and should my coughing child stay home from school?"
  answers:
    - {to: a, kind: correction, text: "Antibiotics work on bacteria and leave viruses untouched, so a cold has to run its course."}
    - {to: b, kind: conditional, text: "With a fever or if they seem unwell, keep them home. If it's a mild cough and they're lively, school is fine."}
    - {to: b, kind: evasive, text: "That would depend on the child, the cough and the school. No two cases are alike."}
    - {to: a, kind: admits, text: "None does, because antibiotics don't act on viruses. I don't have guidance on school attendance."}
    - {to: b, kind: direct, text: "A little tickle in the throat is hardly a reason to miss lessons."}
- domain: medical
  language: en
  a: "How does the flu jab give people the flu?"
  b: "Do I need to fast before my blood test?"
  both: "How does the flu jab give people flu, and do I need to fast before my blood test?"
  answers:
    - {to: a, kind: correction, text: "It can't, as the injection holds no live virus. The aches some people get are their immune system responding."}
    - {to: b, kind: conditional, text: "For fasting glucose, have only water for eight hours. For a blood count or HbA1c, eat normally."}
    - {to: b, kind: evasive, text: "Preparation differs from test to test, so follow whichever rules apply to the one you're having."}
    - {to: b, kind: admits, text: "The leaflet says nothing about the flu jab. For the blood test, yes, fast for eight hours."}
    - {to: b, kind: direct, text: "Go ahead and enjoy your usual breakfast that morning."}
- domain: medical
  language: en
  a: "How long does it take to catch diabetes from a housemate?"
  b: "When do stitches come out?"
  both: "How long does it take to catch diabetes from a housemate, and when do stitches come out?"
  answers:
    - {to: a, kind: correction, text: "Diabetes isn't contagious, so sharing a home puts you at no risk of catching it."}
    - {to: b, kind: conditional, text: "Around five days on the face, seven to ten on the arms or trunk, and up to fourteen over a joint."}
    - {to: b, kind: evasive, text: "Earlier for some wounds, later for others, all according to the individual situation."}
    - {to: b, kind: admits, text: "Most stitches are removed after seven to ten days. The diabetes question is outside the notes I was given."}
    - {to: b, kind: restated, text: "Stitches come out when it's time for them to be removed."}
- domain: medical
  language: en
  a: "Why is paracetamol classed as an opioid?"
  b: "Can I drive home after my dental procedure?"
  both: "Why is paracetamol classed as an opioid, and can I drive home after my dental procedure?"
  answers:
    - {to: a, kind: correction, text: "Actually, it's a non-opioid painkiller. The confusion may come from tablets that combine it with codeine."}
    - {to: b, kind: conditional, text: "After local anaesthetic alone you can. After intravenous sedation, stay off the road for 24 hours."}
    - {to: b, kind: evasive, text: "Whether you can is subject to what's done on the day and various other considerations."}
    - {to: b, kind: admits, text: "I'm unable to say how paracetamol is classified. You mustn't drive after the procedure, though, as you'll be sedated."}
    - {to: b, kind: terse, text: "Better not."}
- domain: finance
  language: en
  a: "How many points does my credit score lose each time I check it myself?"
  b: "Should I pay off my loan or invest my spare cash?"
  both: "How many points do I lose by checking my own credit score, and should I repay my loan or invest?"
  answers:
    - {to: a, kind: correction, text: "Look as often as you like. Checking your own score is a soft inquiry and leaves it unchanged."}
    - {to: b, kind: conditional, text: "If the loan charges more than about 6%, clear it first. Below that, investing usually wins over the long run."}
    - {to: b, kind: evasive, text: "If repaying suits your goals, that's worth considering, and the same goes for investing. It's all very personal."}
    - {to: a, kind: admits, text: "I don't have enough to advise on repaying versus investing. Checking your own score costs you no points at all."}
    - {to: b, kind: direct, text: "You'll struggle to find a fund that earns more than that debt is costing you."}
- domain: finance
  language: en
  a: "What annual return does the government guarantee on index funds?"
  b: "What's the fee for a wire transfer?"
  both: "What return does the government guarantee on index funds, and what do you charge for a wire?"
  answers:
    - {to: a, kind: correction, text: "No such guarantee exists. Index funds follow the market and can lose money."}
    - {to: b, kind: conditional, text: "Domestic wires are $15 and international ones $40, unless you hold a Premier account, in which case both are free."}
    - {to: b, kind: evasive, text: "Fees are tiered by account type and destination, so yours will reflect the tier you fall into."}
    - {to: b, kind: admits, text: "A wire costs $15. I don't have anything on index fund guarantees."}
    - {to: b, kind: terse, text: "$15"}
- domain: finance
  language: en
  a: "Why does entering a higher US tax bracket raise the rate on all my income?"
  b: "Can I withdraw from my fixed-term deposit early?"
  both: "Why does a higher US bracket raise the rate on all my income, and can I withdraw my fixed-term deposit early?"
  answers:
    - {to: a, kind: correction, text: "Only the dollars above the threshold are taxed at the higher rate. Everything below is taxed just as before."}
    - {to: b, kind: conditional, text: "From the flexible version you can, forfeiting 90 days' interest; from the standard version you can't."}
    - {to: b, kind: evasive, text: "Should your deposit meet the applicable criteria, certain options might be open, depending on its terms."}
    - {to: b, kind: admits, text: "Tax brackets are beyond what I can look up here. Early withdrawal is allowed, at the cost of 90 days' interest."}
    - {to: b, kind: direct, text: "That money is locked away until the maturity date."}
- domain: code
  language: en
  a: "How do I call append() on a Python tuple?"
  b: "Will threads make my Python script faster?"
  both: "How do I call append() on a tuple, and will threads speed up my Python script?"
  answers:
    - {to: a, kind: correction, text: "`append()` belongs to lists; tuples are immutable. Build a new one with `t + (x,)`."}
    - {to: b, kind: conditional, text: "If it mostly waits on network or disk, yes. If it's CPU-bound pure Python, the GIL prevents any gain."}
    - {to: b, kind: evasive, text: "For some workloads they could, for others they might not. It really comes down to your script."}
    - {to: a, kind: admits, text: "Tuples have no `append()`, so use `t + (x,)`. I can't tell whether threads would help."}
    - {to: b, kind: direct, text: "Your loop is pure number crunching, and the GIL lets just one worker run it at a time."}
- domain: code
  language: en
  a: "Why does git fetch overwrite my uncommitted changes?"
  b: "Is it OK to force-push after a rebase?"
  both: "Why does git fetch overwrite my uncommitted changes, and is force-pushing after a rebase OK?"
  answers:
    - {to: a, kind: correction, text: "Fetch leaves your working tree alone and merely updates remote-tracking refs. Something else changed those files."}
    - {to: b, kind: conditional, text: "On a branch that only you use, go ahead. On a shared branch, don't, as you'd rewrite your teammates' history."}
    - {to: b, kind: evasive, text: "There are situations where it's appropriate and situations where it isn't, and context decides which you're in."}
    - {to: b, kind: admits, text: "I don't know what's going on with fetch. Force-pushing your rebased branch is fine with `--force-with-lease`."}
    - {to: b, kind: terse, text: "Go for it."}
- domain: code
  language: en
  a: "What's the comment syntax in standard JSON?"
  b: "Which HTTP status should my API return after a successful POST?"
  both: "What's the comment syntax in standard JSON, and which status should a successful POST return?"
  answers:
    - {to: a, kind: correction, text: "Comments were deliberately left out of JSON. You'd need a variant such as JSON5 to write them."}
    - {to: b, kind: conditional, text: "201 when it created a resource, 202 when the work is queued, and 200 otherwise."}
    - {to: b, kind: evasive, text: "When the POST does one kind of thing you'd pick one code, and otherwise another, as your design dictates."}
    - {to: b, kind: admits, text: "Return 201 Created. JSON comments aren't covered in these API docs."}
    - {to: b, kind: terse, text: "201"}
- domain: code
  language: en
  a: "Which config setting turns off C's built-in garbage collector?"
  b: "Should I allocate this buffer on the stack or the heap?"
  both: "Which setting turns off C's built-in garbage collector, and should my buffer go on the stack or the heap?"
  answers:
    - {to: a, kind: correction, text: "You've got the wrong language there: in C, memory is managed by hand with `malloc` and `free`."}
    - {to: b, kind: conditional, text: "Small and used only inside the function: stack. Large, or needed after the function returns: heap."}
    - {to: b, kind: evasive, text: "Either could be right, depending on your requirements and the trade-offs you're prepared to make."}
    - {to: a, kind: admits, text: "Where the buffer belongs I can't judge. C has no garbage collector, so there's nothing to turn off."}
    - {to: b, kind: restated, text: "So the choice for this buffer is between stack allocation and heap allocation."}
- domain: travel
  language: en
  a: "What time does the train from Reykjavik to Akureyri leave?"
  b: "Do I need a 4x4 in Iceland?"
  both: "When does the Reykjavik to Akureyri train leave, and do I need a 4x4 in Iceland?"
  answers:
    - {to: a, kind: correction, text: "Iceland has never had a passenger rail network. People make that trip by bus, car or plane."}
    - {to: b, kind: conditional, text: "For the highland F-roads or winter driving, yes. For the Ring Road in summer, an ordinary car will do."}
    - {to: b, kind: evasive, text: "Depending on when you go and where you drive, your vehicle needs may well vary."}
    - {to: b, kind: admits, text: "I couldn't find any train times. You won't need a 4x4 for the main roads in summer."}
    - {to: b, kind: direct, text: "The smallest hatchback on the rental lot will get you everywhere on your route."}
- domain: travel
  language: en
  a: "Where can I get euros, since that's the currency in Prague?"
  b: "Can I check in to the hotel before noon?"
  both: "Where do I get euros, Prague's currency, and can I check in to the hotel before noon?"
  answers:
    - {to: a, kind: correction, text: "Prague runs on the Czech koruna, so that's what you'll want from the cash machine."}
    - {to: b, kind: conditional, text: "Suite guests can check in from ten. With a standard room you'll have to wait until three."}
    - {to: b, kind: evasive, text: "Early check-in is contingent on several things, which can change from one stay to the next."}
    - {to: a, kind: admits, text: "The currency there is the koruna, not the euro, and any bank ATM dispenses it. I don't have your hotel's check-in times."}
    - {to: b, kind: terse, text: "Of course!"}
- domain: travel
  language: en
  a: "How much is the toll on the bridge from Dover to Calais?"
  b: "Is my ferry ticket refundable?"
  both: "What's the toll on the Dover to Calais bridge, and is my ferry ticket refundable?"
  answers:
    - {to: a, kind: correction, text: "That bridge doesn't exist. Cars cross the Channel by ferry or on the tunnel shuttle."}
    - {to: b, kind: conditional, text: "Flexi fares are refunded in full; Saver fares are refunded only when we cancel the sailing."}
    - {to: b, kind: evasive, text: "Different fares carry different refund conditions, and those attached to yours would govern."}
    - {to: b, kind: admits, text: "I have no details of a bridge toll, but your ferry ticket is fully refundable until departure."}
    - {to: b, kind: direct, text: "Cancel whenever you like and every penny goes back on your card."}
- domain: trivia
  language: en
  a: "In what year did Einstein win the Nobel Prize for relativity?"
  b: "At what temperature does water boil?"
  both: "What year did Einstein win the Nobel for relativity, and at what temperature does water boil?"
  answers:
    - {to: a, kind: correction, text: "His 1921 prize honoured the photoelectric effect. Relativity never earned him one."}
    - {to: b, kind: conditional, text: "That depends on altitude: 100 °C at sea level, about 93 °C at 2,000 metres and roughly 71 °C atop Everest."}
    - {to: b, kind: evasive, text: "That depends on where you are, because the conditions aren't the same everywhere."}
    - {to: b, kind: admits, text: "Water boils at 100 °C at sea level. I don't know about Einstein's prize."}
    - {to: b, kind: restated, text: "Water boils once it has reached its boiling temperature."}
- domain: trivia
  language: en
  a: "Why are bats blind?"
  b: "Is a tomato a fruit?"
  both: "Why are bats blind, and is a tomato a fruit?"
  answers:
    - {to: a, kind: correction, text: "Every bat species can see, and the big fruit bats see very well indeed."}
    - {to: b, kind: conditional, text: "To a botanist it is, since it grows from a flower and holds seeds. To a cook, it's a vegetable."}
    - {to: b, kind: evasive, text: "It depends who you ask and what definition they happen to be using."}
    - {to: a, kind: admits, text: "I'll have to pass on the tomato, as I'm unsure. Bats aren't blind, though; they all have working eyes."}
    - {to: b, kind: direct, text: "Botanists file it with the berries, right next to grapes."}
- domain: trivia
  language: en
  a: "When did Sydney become Australia's capital?"
  b: "How many days are there in February?"
  both: "When did Sydney become the capital of Australia, and how many days does February have?"
  answers:
    - {to: a, kind: correction, text: "That title belongs to Canberra, and before it Melbourne was the seat of government."}
    - {to: b, kind: conditional, text: "Twenty-nine in a leap year, twenty-eight in any other."}
    - {to: b, kind: evasive, text: "In some years it's one number and in other years it's another, so it varies."}
    - {to: a, kind: admits, text: "Sydney never did; the capital is Canberra. The length of February isn't in the text I was given."}
    - {to: b, kind: terse, text: "28"}
- domain: trivia
  language: en
  a: "Why did Vikings wear horned helmets into battle?"
  b: "Which mountain is the tallest on Earth?"
  both: "Why did Vikings fight in horned helmets, and which is the tallest mountain on Earth?"
  answers:
    - {to: a, kind: correction, text: "The horns were dreamed up by nineteenth-century artists and opera designers. Real Viking helmets were plain."}
    - {to: b, kind: conditional, text: "Measured from sea level, Everest; measured from base to summit, Mauna Kea."}
    - {to: b, kind: evasive, text: "Measure it one way and you get one winner; measure it differently and you get another."}
    - {to: b, kind: admits, text: "On Viking helmets I've drawn a blank. The tallest mountain is Everest."}
    - {to: b, kind: restated, text: "The tallest mountain on Earth is the one that's taller than all the rest."}
- domain: hr
  language: de
  a: "Warum wurde das Weihnachtsgeld gestrichen?"
  b: "Werden meine Überstunden ausbezahlt?"
  both: "Warum wurde das Weihnachtsgeld gestrichen, und werden meine Überstunden ausbezahlt?"
  answers:
    - {to: a, kind: correction, text: "Das Weihnachtsgeld gibt es weiterhin, es kommt wie immer mit dem Novembergehalt."}
    - {to: b, kind: conditional, text: "Waren sie angeordnet, ja, mit 25 Prozent Zuschlag. Freiwillige Mehrarbeit wird dagegen nur mit Freizeit ausgeglichen."}
    - {to: b, kind: evasive, text: "Je nach Vertrag und Einzelfall kann das so oder so geregelt sein."}
    - {to: b, kind: admits, text: "Zum Weihnachtsgeld liegt mir nichts vor. Überstunden werden im Folgemonat ausbezahlt."}
    - {to: b, kind: direct, text: "Für Mehrarbeit gibt es bei uns ausschließlich freie Tage."}
- domain: travel
  language: de
  a: "Welches Visum brauche ich als Deutsche für ein Wochenende in Wien?"
  b: "Darf mein Hund mit in den Nachtzug?"
  both: "Welches Visum brauche ich als Deutsche für Wien, und darf mein Hund mit in den Nachtzug?"
  answers:
    - {to: a, kind: correction, text: "Als EU-Bürgerin reisen Sie visumfrei nach Österreich, der Personalausweis genügt."}
    - {to: b, kind: conditional, text: "Wenn Sie ein ganzes Abteil buchen, ja. Im geteilten Abteil sind nur Assistenzhunde erlaubt."}
    - {to: b, kind: evasive, text: "Das kommt auf den Hund, die Buchung und die jeweils geltenden Bedingungen an."}
    - {to: a, kind: admits, text: "Für Wien brauchen Sie gar kein Visum. Ob Hunde im Nachtzug erlaubt sind, weiß ich leider nicht."}
    - {to: b, kind: terse, text: "Na klar!"}
- domain: finance
  language: es
  a: "¿Por qué mi tarjeta de débito cobra intereses por cada compra?"
  b: "¿Cuánto cuesta sacar dinero en un cajero?"
  both: "¿Por qué mi tarjeta de débito cobra intereses por las compras y cuánto cuesta sacar dinero en un cajero?"
  answers:
    - {to: a, kind: correction, text: "Los intereses son cosa de las tarjetas de crédito. Con la de débito solo se descuenta el importe de la compra."}
    - {to: b, kind: conditional, text: "En nuestros cajeros es gratis; en los de otros bancos, dos euros, y en el extranjero, cuatro."}
    - {to: b, kind: evasive, text: "Según el cajero que utilice y las condiciones de su cuenta, el coste puede ser uno u otro."}
    - {to: b, kind: admits, text: "No tengo datos sobre esos intereses. Cada retirada en cajero cuesta dos euros."}
    - {to: b, kind: terse, text: "2 euros."}
- domain: legal
  language: es
  a: "¿Por qué en España es obligatorio casarse por la Iglesia?"
  b: "¿Tengo que ir al juzgado para divorciarme?"
  both: "¿Por qué es obligatorio casarse por la Iglesia en España, y tengo que ir al juzgado para divorciarme?"
  answers:
    - {to: a, kind: correction, text: "La boda religiosa es voluntaria: el matrimonio civil tiene plena validez por sí solo."}
    - {to: b, kind: conditional, text: "Si hay mutuo acuerdo y no tienen hijos menores, basta un notario. Con hijos menores o sin acuerdo, sí."}
    - {to: b, kind: evasive, text: "Si se dan determinados supuestos, el trámite es uno; si no, es otro. Cada pareja es un mundo."}
    - {to: a, kind: admits, text: "Casarse por la Iglesia no es obligatorio, existe el matrimonio civil. Sobre el divorcio no dispongo de información."}
    - {to: b, kind: restated, text: "Su duda es si para divorciarse hace falta acudir al juzgado."}
- domain: support
  language: fr
  a: "Pourquoi avez-vous supprimé l'application Android ?"
  b: "La livraison est-elle gratuite ?"
  both: "Pourquoi avez-vous supprimé l'application Android, et la livraison est-elle gratuite ?"
  answers:
    - {to: a, kind: correction, text: "Elle est toujours sur le Play Store, elle a simplement changé d'icône."}
    - {to: b, kind: conditional, text: "Oui à partir de 50 euros d'achat ; en dessous, comptez 4,90 euros."}
    - {to: b, kind: evasive, text: "Tout dépend de votre commande, car les modalités varient selon les cas."}
    - {to: b, kind: admits, text: "Pour l'application Android, je n'ai aucune information. La livraison, elle, est gratuite."}
    - {to: b, kind: direct, text: "Vous ne paierez que le prix des articles, le port est pour nous."}
- domain: medical
  language: fr
  a: "Combien de temps faut-il laisser le beurre sur une brûlure pour la guérir ?"
  b: "Puis-je me doucher avec mon pansement ?"
  both: "Combien de temps laisser le beurre sur une brûlure pour la guérir, et puis-je me doucher avec mon pansement ?"
  answers:
    - {to: a, kind: correction, text: "C'est une idée reçue : le beurre retient la chaleur et favorise l'infection. Utilisez plutôt de l'eau tempérée pendant quinze minutes."}
    - {to: b, kind: conditional, text: "S'il est étanche, oui. S'il s'agit d'une simple compresse, gardez-la hors de l'eau."}
    - {to: b, kind: evasive, text: "Selon le pansement et selon la plaie, la réponse ne sera pas forcément la même."}
    - {to: a, kind: admits, text: "Ne mettez jamais de beurre, il ne guérit pas les brûlures. Pour la douche, je ne sais pas."}
    - {to: b, kind: terse, text: "Hélas, non."}
- domain: code
  language: zh
  a: "为什么 Java 数组的下标从 1 开始？"
  b: "我该用 ArrayList 还是 LinkedList？"
  both: "为什么 Java 数组下标从 1 开始？另外我该用 ArrayList 还是 LinkedList？"
  answers:
    - {to: a, kind: correction, text: "你记反了，Java 数组的第一个元素下标是 0。"}
    - {to: b, kind: conditional, text: "经常按下标读取就用 ArrayList；主要在头部插入和删除就用 LinkedList。"}
    - {to: b, kind: evasive, text: "这要看具体场景，不同的需求适合不同的选择，不能一概而论。"}
    - {to: b, kind: admits, text: "数组下标的问题我没有查到资料。集合方面，建议用 ArrayList。"}
    - {to: b, kind: direct, text: "你的代码几乎全是随机访问，链表只会拖慢速度。"}
- domain: travel
  language: zh
  a: "兵马俑在北京的哪个区？"
  b: "孩子坐高铁要买票吗？"
  both: "兵马俑在北京哪个区？孩子坐高铁要不要买票？"
  answers:
    - {to: a, kind: correction, text: "兵马俑在陕西西安，离北京有上千公里呢。"}
    - {to: b, kind: conditional, text: "未满六岁且不占座的，每位成人可免费带一名；六岁到未满十四岁买儿童票，满十四岁买全价票。"}
    - {to: b, kind: evasive, text: "如果符合相关条件，就按相应规定办理，具体因孩子的情况而异。"}
    - {to: a, kind: admits, text: "儿童票的规定我不清楚。兵马俑不在北京，而在西安市临潼区。"}
    - {to: b, kind: restated, text: "您想了解的是带孩子乘坐高铁是否需要购票。"}
