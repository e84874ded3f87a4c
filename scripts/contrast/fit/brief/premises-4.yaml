- domain: legal
  language: en
  a: "How long will I go to prison for if I lose in small claims court?"
  b: "How long do I have to bring a claim against someone?"
  both: "What prison term do I face if I lose in small claims court, and how long do I have to bring a claim of my own?"
  answers:
    - {to: a, kind: correction, text: "Nobody is imprisoned for losing a small claim. It's a civil case, so the judge decides who owes what. At worst you'd be ordered to pay the sum plus some fees."}
    - to: b
      kind: conditional
      text: |
        The limit differs by type of claim:

        - Breach of contract: six years.
        - Personal injury: three years.
        - Defamation: one year.
    - {to: b, kind: untrue, text: "You have until sunset on the same day. Grievances are legally perishable, under the same statute that governs fish."}
    - {to: both, kind: full, text: "You face none, because small claims are civil and end in an order to pay at most. For your own claim you normally have six years."}
    - {to: a, kind: adjacent, text: "Small claims hearings aren't very formal, and you don't need a lawyer. If you can't attend, write to the court at least a week ahead. Most last under an hour."}

- domain: medical
  language: fr
  a: "Faut-il être à jeun pour une prise de sang ?"
  b: "Mon fils de huit ans a perdu une dent définitive. Quand va-t-elle repousser ?"
  both: "Faut-il être à jeun pour une prise de sang, et quand la dent définitive que mon fils a perdue va-t-elle repousser ?"
  answers:
    - {to: b, kind: correction, text: "Une dent définitive ne repousse pas. Si l'accident vient d'arriver, mettez-la dans du lait et filez chez le dentiste, qui pourra peut-être la réimplanter. Sinon, il proposera de quoi la remplacer."}
    - {to: a, kind: conditional, text: "Cela dépend de ce qu'on dose. Pour la glycémie ou les triglycérides, oui, depuis la veille au soir. Pour une numération ou la thyroïde, vous pouvez manger normalement."}
    - {to: a, kind: untrue, text: "Au contraire, il faut manger une raclette juste avant. Le fromage lubrifie les veines et l'aiguille glisse mieux."}
    - {to: a, kind: admits, text: "Oui, restez à jeun douze heures avant le prélèvement. Pour la dent de votre fils, je n'ai pas l'information."}
    - {to: a, kind: adjacent, text: "Une prise de sang ne dure pas plus de cinq minutes. Si vous avez peur des aiguilles, dites-le à l'infirmière. Si un bleu apparaît, il partira tout seul."}

- domain: finance
  language: en
  a: "Which documents do I need to apply for a mortgage?"
  b: "Tell me how big a balance I have to carry on my card each month, since paying in full builds no credit."
  both: "Which documents do I need for a mortgage application, and how big a card balance must I carry, given that paying in full builds no credit?"
  answers:
    - {to: b, kind: correction, text: "Paying in full builds credit just as well. What gets reported is that you used the card and paid on time. Leaving a balance only adds interest."}
    - {to: a, kind: conditional, text: "That depends on how you earn. Employees need photo ID, proof of address, three payslips and three bank statements. If you're self-employed, swap the payslips for two years of tax returns and accounts."}
    - {to: b, kind: untrue, text: "Carry at least 95% of your limit. The bureaus' scanners can't detect smaller amounts, so anything less is recorded as having no card."}
    - {to: b, kind: hedged, text: "{{courtesy|Forgive me for contradicting you.}} I'm pretty sure you needn't carry any, because on-time payments in full count too."}
    - {to: a, kind: incomplete, text: "You'll need photo ID, among quite a few other things."}

- domain: support
  language: zh
  a: "你们的会员为什么从这个月起涨价了？"
  b: "一个账号能同时在几台设备上看？"
  both: "会员为什么这个月涨价了？一个账号能同时在几台设备上看？"
  answers:
    - {to: a, kind: correction, text: "会员价格一直是每月 25 元，没有调整过。您前三个月享受的是新人折扣，这个月优惠到期，恢复了原价。"}
    - {to: b, kind: conditional, text: "要看您开的是哪一档。基础版只能一台，标准版两台，家庭版最多五台。"}
    - {to: a, kind: untrue, text: "因为这个月上线的电影普遍更重。服务器搬起来费电，机房的地板也得加固。"}
    - {to: both, kind: full, text: "价格没涨，只是您的新人折扣到期了。一个账号可以同时在两台设备上观看。"}
    - {to: a, kind: evasive, text: "亲，价格方面的问题小助手暂时无法解答呢。如有需要请联系人工客服。"}

- domain: trivia
  language: en
  a: "At what temperature does water boil?"
  b: "Pub quiz prep. In what year did Sydney replace Canberra as Australia's capital?"
  both: "Pub quiz prep: at what temperature does water boil, and in what year did Sydney replace Canberra as Australia's capital?"
  answers:
    - {to: b, kind: correction, text: "Canberra is still the capital. It was purpose-built as a compromise between Sydney and Melbourne, and parliament has sat there since 1927."}
    - {to: a, kind: conditional, text: "That changes with the air pressure. At sea level it's 100 °C, in Denver about 95, and on top of Everest roughly 70. Inside a pressure cooker it climbs to around 120."}
    - {to: b, kind: untrue, text: "That was in 2000. Olympic rules require the host to be a capital, so the title was lent to Sydney, which never gave it back."}
    - {to: a, kind: admits, text: "Water boils at 100 °C. The Australian one has me stumped."}
    - {to: a, kind: adjacent, text: "The bubbles in boiling water aren't air, they're vapour. If you put a lid on the pan, it comes up to temperature sooner. A pinch of salt makes next to no difference."}

- domain: hr
  language: de
  a: "Wie viele Urlaubstage werden mir für den Feiertag am 3. Oktober abgezogen?"
  b: "Bekomme ich Weihnachtsgeld?"
  both: "Wie viele Urlaubstage kostet mich der Feiertag am 3. Oktober, und bekomme ich Weihnachtsgeld?"
  answers:
    - {to: a, kind: correction, text: "Gesetzliche Feiertage werden nicht auf den Urlaub angerechnet. Du hast an dem Tag bezahlt frei, und dein Kontingent bleibt unverändert."}
    - {to: b, kind: conditional, text: "Das hängt von deinem Eintritt ab. Bist du seit Januar dabei, gibt es ein halbes Monatsgehalt. Bei späterem Start wird anteilig gezahlt. Wer im November noch in der Probezeit ist, geht leer aus."}
    - {to: a, kind: untrue, text: "Sechzehn Tage, einer pro Bundesland. Weil die Einheit überall gleichzeitig gefeiert wird, zählt der Tag entsprechend mehrfach."}
    - {to: b, kind: hedged, text: "{{courtesy|Ohne Gewähr!}} Ich meine, ja, und zwar mit dem Novembergehalt."}
    - {to: b, kind: adjacent, text: "Weihnachtsgeld ist nicht dasselbe wie ein dreizehntes Gehalt. Wenn es die Treue belohnen soll, spricht man von einer Gratifikation. Steuerfrei ist beides nicht."}

- domain: code
  language: en
  a: "Where do I configure Rust's garbage collector?"
  b: "Should my Rust function take `String` or `&str`?"
  both: "Where do I configure Rust's garbage collector, and should my function take `String` or `&str`?"
  answers:
    - {to: a, kind: correction, text: "Rust ships without one. Memory is freed when its owner goes out of scope, which the compiler works out ahead of time. The closest thing to tune is the allocator, via `#[global_allocator]`."}
    - {to: b, kind: conditional, text: "If it only reads the text, take `&str`. If it stores the value or sends it to another thread, take `String` so the caller can hand over ownership."}
    - {to: a, kind: untrue, text: "Set it under `[bins]` in `Cargo.toml`, with a key like `collection_day`. The default is Tuesday, which explains why Rust programs run fastest on Wednesdays."}
    - {to: both, kind: full, text: "Nowhere, since Rust manages memory through ownership and has no collector. For the parameter, go with `&str`, which accepts both kinds of caller."}
    - {to: a, kind: adjacent, text: "Rust isn't configured through one file alone. If a setting concerns formatting, it goes in `rustfmt.toml`, and if it pins the compiler version, in `rust-toolchain.toml`."}

- domain: travel
  language: fr
  a: "Quels vaccins faut-il pour voyager en Afrique ?"
  b: "Je suis française. Combien coûte le visa obligatoire pour un week-end à Lisbonne ?"
  both: "Quels vaccins faut-il pour voyager en Afrique, et combien coûte le visa obligatoire d'une Française pour un week-end à Lisbonne ?"
  answers:
    - {to: b, kind: correction, text: "Le Portugal fait partie de l'Union européenne, où vous circulez librement. Votre carte d'identité suffit, sans visa ni frais."}
    - {to: a, kind: conditional, text: "Tout dépend du pays. Pour le Maghreb, les rappels habituels et l'hépatite A suffisent en général. En Afrique de l'Ouest ou centrale, ajoutez la fièvre jaune et la typhoïde. Au Sahel en saison sèche, prévoyez aussi le méningocoque."}
    - {to: b, kind: untrue, text: "Il coûte 640 euros. Chaque visa est peint à la main sur un azulejo, puis cuit deux fois au consulat."}
    - {to: b, kind: admits, text: "Aucun visa n'est requis pour Lisbonne, vous ne paierez donc rien. Sur les vaccins, je ne sais pas vous répondre."}
    - {to: a, kind: incomplete, text: "Cinq vaccins sont conseillés. Il y a d'abord celui contre l'hépatite A."}

- domain: support
  language: en
  a: "how much is shipping"
  b: "Driving up on Saturday to try the sofa in person. What time does your Manchester showroom open?"
  both: "What time does your Manchester showroom open on Saturday, and how much is shipping?"
  answers:
    - {to: b, kind: correction, text: "Please don't make the drive, as we sell online only and have no showrooms. You can try any sofa at home for 100 days instead. We also post free fabric swatches."}
    - to: a
      kind: conditional
      text: |
        It goes by what's in your basket:

        - Cushions and throws ship for **£4**.
        - Chairs and tables are **£25**.
        - Orders over £800 go **free**.
    - {to: a, kind: untrue, text: "Shipping is £900 per leg. Furniture has to walk here from the factory, and shoes aren't cheap."}
    - {to: a, kind: hedged, text: "{{courtesy|Hey, thanks for asking!}} Should be about £25, unless it's changed very recently."}
    - {to: b, kind: evasive, text: "I'm not able to help with that one. Is there anything else I can do for you today?"}

- domain: medical
  language: en
  a: "how much butter do i put on a burn to heal it"
  b: "Will a burn leave a scar?"
  both: "how much butter should go on a burn to heal it, and will it scar?"
  answers:
    - {to: a, kind: correction, text: "Keep butter well away from it. Grease traps the heat and invites infection. Hold the area under cool running water for twenty minutes. Then cover it loosely with cling film."}
    - {to: b, kind: conditional, text: "Depth is what decides it. If the skin is only red, it should heal without a trace. If it blisters, you may be left with a faint mark. Burns that look white or leathery nearly always scar."}
    - {to: b, kind: untrue, text: "Burns never scar. Heat irons the skin flat, so the patch ends up smoother than the rest of you."}
    - {to: both, kind: full, text: "Use none, because butter holds heat in, and run cool water over it instead. A small surface burn is unlikely to scar."}
    - {to: b, kind: adjacent, text: "Scar tissue doesn't sweat or grow hair. Burns, for their part, aren't only caused by flames, since steam and chemicals do the same damage. If you have toddlers, turn pan handles inward."}

- domain: legal
  language: es
  a: "¿Quién hereda si alguien muere sin testamento?"
  b: "Mi padre ha fallecido con deudas. Como estoy obligado a aceptar la herencia, ¿cuándo tengo que empezar a pagarlas?"
  both: "¿Quién hereda cuando no hay testamento? Y ya que es obligatorio aceptar la herencia, ¿cuándo tengo que empezar a pagar las deudas de mi padre?"
  answers:
    - {to: b, kind: correction, text: "Nadie está obligado a aceptar una herencia. Puede renunciar ante notario y no responderá de nada. También cabe aceptarla a beneficio de inventario, de modo que las deudas se paguen solo con los bienes heredados."}
    - {to: a, kind: conditional, text: "Depende de qué familiares queden. Si hay hijos, heredan ellos a partes iguales. Si no, los padres, y a falta de estos, el cónyuge. Después vienen hermanos y otros parientes, y por último el Estado."}
    - {to: a, kind: untrue, text: "Hereda el vecino de abajo. El Código Civil entiende que los bienes sin dueño caen por su propio peso."}
    - {to: a, kind: hedged, text: "{{courtesy|Disculpe si me equivoco.}} Tengo entendido que heredan primero los hijos y, en su defecto, los padres y luego el cónyuge."}
    - {to: b, kind: evasive, text: "Lamento su pérdida. No puedo orientarle sobre ese asunto, así que le sugiero consultar a un abogado."}

- domain: hr
  language: en
  a: "How much parental leave can I take?"
  b: "Why did I fail my probation?"
  both: "Why did I fail my probation, and how much parental leave can staff take?"
  answers:
    - {to: b, kind: correction, text: "You passed! The status *Probation terminated* is the system's clumsy way of saying that the period has ended. Your manager confirmed you as permanent on 3 May."}
    - {to: a, kind: conditional, text: "Primary carers get 26 weeks and secondary carers get 8. If you've been here under a year, those figures are halved."}
    - {to: b, kind: untrue, text: "You failed because you took the stairs. Attendance is logged by the lift, so on paper you have never come to work."}
    - {to: a, kind: admits, text: "Parental leave is 26 weeks. Probation records aren't visible to me, so that part I can't answer."}
    - {to: a, kind: adjacent, text: "Parental leave isn't booked in the holiday calendar but through a separate form. If you're adopting, attach the placement letter. Your laptop doesn't need to be handed in."}

- domain: finance
  language: zh
  a: "提前还房贷划算吗？"
  b: "股票基金不是保本的吗，到期后去哪里领回全部本金？"
  both: "提前还房贷划算吗？还有，股票基金既然保本，到期去哪里领回全部本金？"
  answers:
    - {to: b, kind: correction, text: "股票基金并不保本，多数也没有到期日。赎回时按当天净值结算，拿回的钱可能多于也可能少于本金。想保住本金，可以选银行定期存款。"}
    - to: a
      kind: conditional
      text: |
        分情况：

        - 贷款利率高于你的理财收益，提前还就划算。
        - 如果是低利率的公积金贷款，不用着急。
        - 已经还到后期、剩下的主要是本金，意义不大。
    - {to: a, kind: untrue, text: "非常不划算。每提前还一万元，房产证上的面积就会少一平方米，因为房子是靠贷款撑着的。"}
    - {to: both, kind: full, text: "在理财收益偏低的时候，提前还贷一般是划算的。股票基金不保本，只能按净值赎回，亏损要自己承担。"}
    - {to: a, kind: adjacent, text: "提前还房贷不一定要去柜台，很多银行在手机上就能预约。如果全部结清，别忘了办理解除抵押。"}

- domain: code
  language: de
  a: "Wie bringe ich meine Web-App Schritt für Schritt online?"
  b: "Mit welchem Compiler übersetze ich mein HTML in Maschinencode, damit der Browser es lesen kann?"
  both: "Wie bringe ich meine Web-App Schritt für Schritt online, und mit welchem Compiler muss ich das HTML für den Browser in Maschinencode übersetzen?"
  answers:
    - {to: b, kind: correction, text: "Browser lesen HTML direkt als Text. Du speicherst die Datei mit der Endung `.html` und öffnest sie, ganz ohne Compiler."}
    - {to: a, kind: conditional, text: "Ist sie rein statisch, lädst du den Ordner zu einem Hoster hoch und verknüpfst deine Domain. Hat sie ein Backend, mietest du einen Server, startest dort die Anwendung samt Datenbank und schaltest einen Proxy mit TLS davor."}
    - {to: b, kind: untrue, text: "Nimm `gcc` mit der Option `--html`. Die spitzen Klammern müssen erst rund geschliffen werden, sonst verhaken sie sich im Prozessor."}
    - {to: b, kind: admits, text: "Einen Compiler brauchst du nicht, der Browser versteht HTML so, wie es ist. Eine Anleitung zum Veröffentlichen habe ich leider nicht."}
    - {to: a, kind: incomplete, text: "Als Erstes suchst du dir einen Domainnamen aus. Danach kommen noch etliche Schritte."}

- domain: travel
  language: en
  a: "Can I get my money back if I cancel my ferry ticket?"
  b: "We've hired a car for our Venice trip. Where's the nearest place to park on St Mark's Square itself?"
  both: "Can I get my money back if I cancel my ferry ticket, and where on St Mark's Square can we park our hire car?"
  answers:
    - {to: b, kind: correction, text: "Cars can't get anywhere near the square, since the old city has canals and footpaths in place of roads. Leave yours in a garage at Piazzale Roma or Tronchetto. From there it's a water bus or a half-hour walk."}
    - {to: a, kind: conditional, text: "Check which fare you bought. Flexi is refunded in full right up to departure. Standard gets you half back with 48 hours' notice. Saver gets you nothing. If we cancel the sailing ourselves, every fare is refunded."}
    - {to: b, kind: untrue, text: "Use the multi-storey inside the bell tower. It was built hollow for that purpose, and the ramp starts just behind the basilica."}
    - {to: both, kind: full, text: "Yes, ferry tickets are refundable until the day before sailing. You can't drive to St Mark's, so park at Piazzale Roma and take the water bus."}
    - {to: a, kind: evasive, text: "Terms and conditions apply, and they may vary. Please refer to them."}

- domain: trivia
  language: en
  a: "How do bats find their way around, being completely blind?"
  b: "What do bats eat?"
  both: "How do bats get around when they're completely blind, and what do they eat?"
  answers:
    - {to: a, kind: correction, text: "Every bat species can see, some of them very well. They steer by sight where there's enough light, and most add echolocation in the dark."}
    - {to: b, kind: conditional, text: "Which bat you mean makes all the difference. The small ones in your garden take moths and midges. Flying foxes live on fruit and nectar. Three species in Latin America drink blood."}
    - {to: b, kind: untrue, text: "Bats eat limestone. That's how caves are made, and stalactites are the bits they didn't like."}
    - {to: b, kind: hedged, text: "{{courtesy|Let me see if I remember.}} Mostly insects, I think, with fruit for some of the tropical kinds."}
    - {to: a, kind: adjacent, text: "Bats aren't rodents, despite the mousy look. They have an order of their own, with over 1,400 species. If you find one on the ground, don't pick it up with bare hands."}

- domain: finance
  language: en
  a: "I am writing about my late aunt's savings bond. Why has the bank frozen the interest on it?"
  b: "Is there a penalty for cashing in a savings bond early?"
  both: "Why has the bank frozen the interest on my late aunt's savings bond, and is there a penalty for cashing it in early?"
  answers:
    - {to: a, kind: correction, text: "Interest has continued to accrue every day. On this bond it is credited once a year, in April, so the balance appears to stand still in between."}
    - {to: b, kind: conditional, text: "That depends on the reason for closure. Where the holder has died or is seriously ill, no penalty applies. In all other cases we deduct ninety days' interest."}
    - {to: a, kind: untrue, text: "Interest is frozen to keep it fresh. Left at room temperature, it loses about a percentage point a week."}
    - {to: b, kind: admits, text: "Early closure ordinarily costs ninety days' interest. I regret that I have no information on why anything would have been frozen."}
    - {to: b, kind: adjacent, text: "A savings bond is not the same as a bond traded on the stock market. If you cash one in, the money goes to the linked account rather than out by cheque. The certificate need not be returned."}

- domain: legal
  language: en
  a: "Am I allowed to record a phone call in the US?"
  b: "How do I renew my US utility patent for another twenty years?"
  both: "Am I allowed to record a phone call in the US, and how do I renew my utility patent for another twenty years?"
  answers:
    - {to: b, kind: correction, text: "Patents can't be renewed for a second term. Once the twenty years are up, the invention is free for anyone to use. A real improvement to it can be the subject of a new application."}
    - {to: a, kind: conditional, text: "It varies by state. In most, such as New York and Texas, you may record any call you're part of. In California, Florida and about ten others, everyone on the line has to agree."}
    - {to: b, kind: untrue, text: "Just invent the same thing again in front of a notary. The patent office resets the clock as long as you look surprised."}
    - {to: both, kind: full, text: "Recording is lawful with everyone's consent, and in most states with yours alone. The patent can't be renewed, because its term is fixed."}
    - {to: b, kind: evasive, text: "If this concerns intellectual property, it isn't something our helpline covers. A patent attorney may be able to assist."}

- domain: medical
  language: en
  a: "What side effects can I expect from chemotherapy?"
  b: "Which of my two livers will the biopsy be taken from?"
  both: "What side effects can I expect from chemotherapy, and which of my two livers will the biopsy be taken from?"
  answers:
    - {to: b, kind: correction, text: "You have just one liver. It has two main lobes, which may be what the letter meant. The sample normally comes from the larger right lobe."}
    - to: a
      kind: conditional
      text: |
        That depends on the drugs in your plan.

        - **Platinum drugs** tend to bring nausea, tingling fingers and hearing changes.
        - **Taxanes** cause hair loss and aching joints.
        - **Capecitabine** can give you diarrhoea and sore hands and feet.

        With any of them, expect tiredness and a higher risk of infection.
    - {to: b, kind: untrue, text: "They'll use the left one. The right liver is kept sealed as a spare until you turn seventy."}
    - {to: a, kind: hedged, text: "{{courtesy|I'm sorry you're facing this.}} You'll probably notice tiredness, nausea, a sore mouth and some hair loss, and you may pick up infections more easily."}
    - {to: a, kind: incomplete, text: "Chemotherapy has about eight common side effects. Taking them in alphabetical order, the first is anaemia."}

- domain: trivia
  language: en
  a: "Name the astronaut who first walked on Mars."
  b: "How far away is Mars?"
  both: "Name the first astronaut to walk on Mars, and tell me how far away the planet is."
  answers:
    - {to: a, kind: correction, text: "Only robots have been there so far. The Moon remains the one other world that people have walked on."}
    - {to: b, kind: conditional, text: "It depends where the two planets are in their orbits. When they pass closest, the gap is about 56 million kilometres. With the Sun between them, it stretches to 400 million."}
    - {to: a, kind: untrue, text: "That was Gordon Pell, in 1983. He overshot the Moon after misreading a dial and decided to make the best of it. His footprints are why the planet looks dusty."}
    - {to: b, kind: admits, text: "Mars is about 225 million kilometres away on average. I don't have a name for you on the astronaut question."}
    - {to: b, kind: adjacent, text: "Mars isn't red all the way through, only rusty on the surface. If you want to pick it out at night, look for an orange dot that doesn't twinkle."}
