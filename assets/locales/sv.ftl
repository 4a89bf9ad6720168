## Small words

colour = { $seat ->
    [S] Röd
    [SW] Gul
    [NW] Svart
    [N] Blå
    [NE] Vit
   *[SE] Grön
    }
colour-letter = { $seat ->
    [S] R
    [SW] G
    [NW] S
    [N] B
    [NE] V
   *[SE] Ö
    }
colour-letters = { $seat ->
    [S] Rö
    [SW] Gu
    [NW] Sv
    [N] Bl
    [NE] Vi
   *[SE] Gr
    }
list = { $first } och { $last }
path = { $jumps ->
    [0] { $path }
   *[other] { $path } ({ $jumps } hopp)
    }
place = { $place ->
    [1] 1:a
    [2] 2:a
   *[other] { $place }:e
    }
done = Klart.
somebody = Någon
you = dig själv
against = mot
guest = { $who } (gäst)
and-more = … och { $count } till
noted = Noterat.
computer = Datorn
computer-for = Datorn för { $name }
computers = { $count ->
        [one] en dator
       *[other] { $count } datorer
    }
computer-number = Dator { $number }
level = { $level ->
        [easy] lätt
        [medium] medel
        [hard] svår
        [adaptive] anpassad
       *[master] mästare
    }
rung = { $rung } av { $top }
minutes = { $count ->
    [one] en minut
   *[other] { $count } minuter
    }
hours = { $count ->
    [one] en timme
   *[other] { $count } timmar
    }
days = { $count ->
    [one] ett dygn
   *[other] { $count } dygn
    }
weeks = { $count } veckor
months = { $count } månader
month = { $month ->
    [1] januari
    [2] februari
    [3] mars
    [4] april
    [5] maj
    [6] juni
    [7] juli
    [8] augusti
    [9] september
    [10] oktober
    [11] november
   *[12] december
    }
weekday = { $day ->
    [0] måndag
    [1] tisdag
    [2] onsdag
    [3] torsdag
    [4] fredag
    [5] lördag
   *[6] söndag
    }

term-pieces = { $count } pjäser
term-players = { $count } spelare
term-usual = de vanliga
term-holes = { $count } hål
term-forced-jumps = hopptvång
term-long-jumps = långhopp
term-leave-goal = pjäser får lämna målet
term-foreign-limit = { $limit ->
    [one] högst en främmande pjäs i ett mål
   *[other] högst två främmande pjäser i ett mål
    }
term-first-wins = slut när någon går i mål
term-casual = orankat
term-anticlockwise = motsols
term-drawn = lottad turordning
term-clock = { $time } per drag
term-level = datornivå { $level }
term-colours = { $count ->
        [2] två
       *[3] tre
    } färger var
term-teams = lag om { $size ->
        [2] två
       *[3] tre
    }
term-head-start = { $turns ->
        [4] litet
        [2] mellanstort
       *[1] stort
    } försprång för { $who }
terms = Regler: { $terms }

## Commands, as Discord lists them

command-kinaschack = Kinaschack för två till sex spelare
command-new = Öppna ett nytt parti i kanalen
command-join = Gå med i partiet eller byt färg
command-leave = Lämna bordet
command-start = Starta partiet med dem som gått med
command-resign = Ge upp partiet
command-end = Rösta för att avsluta partiet
command-rules = Visa reglerna och hur man skriver ett drag
command-export = Hämta partiet som en .kina-fil
command-undo = Be att få ångra ditt senaste drag
command-import = Spela vidare från en .kina-fil
command-replay = Se partiet i repris
command-settings = Serverns språk och standardval (kräver Hantera server)
command-language = Välj språk för svar som bara du ser
command-forget-me = Radera ditt namn och id hos boten
command-move = Gör ett drag
command-board = Visa brädet igen
command-standings = Visa ställningen eller det senaste resultatet
command-leaderboard = Visa serverns topplista
command-hint = Visa datorns drag för dig (du räknas då som sist på topplistan)
command-analysis = Analysera senaste partiet: vem som ledde, och vilka drag som kostade
command-learn = Lär dig spelet på två minuter
command-plan = Planera dina nästa drag, så görs de när det blir din tur
command-pause = Stoppa din klocka medan du är borta
command-help = Så kommer du igång
command-daily = Lös dagens pussel
command-challenge = Utmana en eller flera spelare
command-my-games = Visa dina partier, och var det är din tur
command-tournament = Serier och cuper för upp till 64 spelare
command-tournament-new = Öppna anmälan till en turnering
command-tournament-show = Visa turneringens ställning, och borden som spelar
command-tournament-remove = Ta bort en spelare ur turneringen (för arrangören och moderatorer)
command-tournament-leave = Lämna turneringen, och ge upp ditt parti i den
command-tournament-cancel = Avbryt turneringen (för arrangören och moderatorer)
command-moderate = Stryk resultat och stäng av spelare (för moderatorer)
command-moderate-strike = Stryk ett parti eller en turnering ur alla resultat
command-moderate-restore = Låt ett struket parti eller en struken turnering räknas igen
command-moderate-bar = Stäng av någon från serverns bord, listor och turneringar
command-moderate-admit = Släpp in någon som är avstängd

option-players = Partiet startar när så många platser är tagna
option-colour = Din färg
option-colours = Färger per spelare (annars en)
option-teams = Spela i lag, med så många i varje
option-guest = Namnet på någon utan konto, som du flyttar åt
option-head-start = Extra drag för dig, eller för gästen
option-pieces = Pjäser per spelare (annars 15 för två eller tre, 10 för fler)
option-order = Turordning (annars medsols från värden)
option-forced-jumps = Husregel: den som kan hoppa framåt måste hoppa
option-leave-goal = Husregel: en pjäs får lämna sitt mål igen
option-long-jumps = Husregel: hoppa över en pjäs längre bort, och landa lika långt bakom den
option-foreign-limit = Husregel: så många av andras pjäser får stå i någons mål
option-play-on = Spela om resten av platserna när den första gått i mål (annars ja)
option-holes = Antal hål på brädet (annars 121)
option-clock = Tid per drag (annars 3 dygn, med påminnelse efter 1)
option-computers = Så många av spelarna är datorer
option-level = Hur bra datorerna spelar (annars medel)
option-language = Ditt språk
option-language-in-settings = Språket i serverns kanaler
option-tidy = Krymp gamla bräden till en rad text (annars ja)
option-reset = Återställ alla inställningar först
option-file = En .kina-fil på högst 1 MiB
option-player-in-leaderboard = Visa bara den här spelaren
option-player = Värden kan ta bort en annan spelare
option-move = Från vilket hål till vilket, till exempel a3>c5>e5
option-move-in-plan = Ett eller flera drag att lägga till, till exempel a3>c5 b3>d5
option-days = Så många dagar är du borta (0 avslutar pausen)
option-time-zone = Avgör när en ny dag och månad börjar, till exempel Europe/Stockholm
option-rated = Räkna partiet på topplistan (annars ja)
option-threads = Ge varje parti en egen tråd (annars nej)
option-puzzle-channel = Skicka dagens pussel till den här kanalen varje dag (annars nej)
option-game = Ett av dina eller kanalens partier (annars det senaste här)
option-player-in-challenge = Den du utmanar. Välj mig för att möta datorn
option-player-2 = En motståndare till
option-player-3 = En motståndare till
option-player-4 = En motståndare till
option-player-5 = En motståndare till
option-period = Rangordna efter en månads eller ett års resultat
option-puzzle = Visa vilka som löst dagens pussel, och sviterna
option-name = Turneringens namn
option-format = Serie eller cup (annars serie)
option-table = Platser vid varje bord (annars två)
option-rounds = Ronder i en serie (annars möts alla, eller så få som korar en vinnare om ni är fler än åtta)
option-clock-in-tournament-new = Tid per drag (annars ett dygn)
option-start = När den startar av sig själv, till exempel 19:00 eller lördag 19 (annars startar du)
option-games = Partier per möte, i en cup vid bord för två (annars ett)
option-tournament = En av serverns tidigare turneringar (annars kanalens senaste)
option-player-in-tournament-remove = Den som ska tas bort, och sedan inte kan anmäla sig igen
option-date = En tidigare dag, till exempel i går eller 2026-12-24 (annars i dag)
option-game-in-moderate-strike = Partiets nummer, som står i spelarnas profiler
option-game-in-moderate-restore = Numret på det strukna partiet
option-tournament-in-moderate-strike = Turneringen, med alla sina partier
option-tournament-in-moderate-restore = Den strukna turneringen
option-player-in-moderate-bar = Den som ska stängas av
option-player-in-moderate-admit = Den som ska släppas in

choice-red = 🔴 Röd
choice-yellow = 🟡 Gul
choice-black = ⚫ Svart
choice-blue = 🔵 Blå
choice-white = ⚪ Vit
choice-green = 🟢 Grön
choice-ten = 10 pjäser
choice-fifteen = 15 pjäser (två eller tre spelare)
choice-clockwise = Medsols från värden
choice-anticlockwise = Motsols från värden
choice-drawn = Lottad
choice-one = Högst en
choice-two = Högst två
choice-star = 121 hål (vanligt bräde)
choice-notched = 127 hål (ett extra mellan uddarna)
choice-two-minutes = 2 minuter
choice-ten-minutes = 10 minuter
choice-hour = 1 timme
choice-day = 1 dygn
choice-three-days = 3 dygn
choice-none = 3 dygn, med påminnelse efter 1
choice-easy = Lätt – för barn och nybörjare
choice-medium = Medel
choice-hard = Svår
choice-master = Mästare
choice-adaptive = Anpassad – följer dina vinster och förluster
choice-swedish = Svenska
choice-english = English
choice-default = Standard
choice-month = Den här månaden
choice-year = I år
choice-all-time = Alltid
choice-last-month = Förra månaden
choice-last-year = Förra året
choice-one-game = Ett parti
choice-best-of-three = Bäst av tre
choice-series = Serie
choice-cup = Cup
choice-two-seats = 2 platser
choice-three-seats = 3 platser
choice-four-seats = 4 platser
choice-six-seats = 6 platser
choice-two-colours = Två var (två eller tre spelare)
choice-three-colours = Tre var (två spelare)
choice-teams-of-two = Lag om två (fyra eller sex spelare)
choice-teams-of-three = Lag om tre (sex spelare)
choice-small = Litet – två drag var fjärde tur
choice-middling = Mellan – två drag varannan tur
choice-large = Stort – två drag varje tur

button-join = Gå med
button-leave = Lämna
button-start = Starta
button-resign = Ge upp
button-end = Avsluta
button-play-on = Spela vidare
button-move = Flytta
button-turn = Vänd brädet
button-hole-names = Hålnamn
button-show-jumps = Visa hopp
button-plan = Planera
button-plan-keep = Korta av
button-plan-drop = Släng
button-resume = Återuppta
button-resume-game = Återuppta parti { $game } ({ $moves } drag)
button-back = Tillbaka
button-yes = Ja
button-no = Nej
button-wait = Vänta
button-pause = Ta en paus
button-pause-for = { $days ->
        [one] 1 dag
       *[other] { $days } dagar
    }
button-drop = Ta bort
button-rematch = Returmatch
button-forget = Glöm mig
button-privacy = Integritet
button-add-computer = Lägg till dator
button-remove-computer = Ta bort dator
button-replace = Ersätt med dator
button-hand-over = Låt datorn ta över
button-follow-hint = Gör draget
button-reclaim = Ta tillbaka min plats
button-take-hint = Ta tips
button-next-page = Nästa sida
button-menu = Mer
button-more-choices = Fler val
button-close = Stäng
button-done = Klar
button-undo = Ångra
button-hint = Tips
button-standings = Ställning
button-rules = Regler
button-leaderboard = Topplista
button-export = Exportera
button-settings = Inställningar
button-way-to-play = Spelsätt
button-time-and-level = Tid och nivå
button-house-rules = Husregler
button-add-guest = Lägg till gäst
button-remove-guest = Ta bort gäst
button-switch-team = Byt lag
button-head-start = Försprång
button-resign-for = { $name } ger upp
button-colours = Välj färg
button-play-computer = Spela mot datorn
button-next-level = Nästa nivå: { $level }
button-analysis = Analys
button-replay = Repris
button-review = Drag för drag
button-turning-point = Vändpunkter
button-previous-move = ◀ Förra draget
button-next-move = Nästa drag ▶
button-previous-point = ⏪ Förra vändpunkten
button-next-point = Nästa vändpunkt ⏩
button-chart = Översikt
button-retry = Försök igen
button-solution = Visa svaret
button-next-mistake = Nästa misstag
button-more-mistakes = Fler misstag
button-play-from = Spela härifrån
button-accept = Anta
button-decline = Avböj
button-thread = Öppna i en tråd
button-enter = Anmäl mig
button-withdraw = Avanmäl mig
button-entrants = Hela listan
button-learn = Lär dig spelet
button-next-lesson = Nästa
button-daily = Dagens pussel
button-practice = Ett till
button-puzzle-restart = Börja om
button-puzzle-solution = Visa lösningen
button-share = Dela
button-bar = Stäng av

## The lobby

lobby-opened = { $who } bjuder in till kinaschack!
lobby-rematch = { $who } bjuder in till returmatch!
lobby-challenge = ⚔️ { $who } utmanar på kinaschack!
lobby-joined = { $who } har gått med.
lobby-computer-added = En dator har satt sig vid bordet.
lobby-computer-removed = En dator har lämnat bordet.
lobby-left = { $who } har lämnat bordet.
lobby-declined = { $who } tackar nej.
lobby-new-host = { $who } är nu värd.
lobby-closed = Bordet är stängt. Öppna ett nytt med `/kinaschack ny`.
lobby-seated = Vid bordet: { $players }
lobby-waiting = Partiet börjar när { $count ->
    [1] en till
    [2] två till
    [3] tre till
    [4] fyra till
   *[other] fem till
    } har gått med.
lobby-open = Alla som vill kan gå med. { $host } startar när alla är här.
lobby-full = Bordet är fullt. { $host } startar när alla är nöjda.
lobby-teams = Lag: { $teams }
lobby-team = Lag { $number }: { $team }
lobby-teams-waiting = Det behövs { $count ->
    [1] en
    [2] två
    [3] tre
    [4] fyra
   *[other] fem
    } till för att lagen ska bli jämna.
lobby-switched-team = { $who } har bytt lag.
lobby-guest-added = { $who } har tagit med **{ $guest }**.
lobby-guest-removed = En gäst har lämnat bordet.
lobby-guest-by-command = Skriv gästens namn i `gäst` till `/kinaschack gå-med`.
form-guest-name = Vad heter gästen? Du gör gästens drag.
lobby-head-start = 🐢 Hur stort försprång vill du ge { $who }?
    Man får två drag i rad var fjärde tur (litet), varannan (mellan) eller varje (stort). Partiet blir orankat.
lobby-far-behind = 🐢 { $who } hade långt kvar förra gången. Ett **Försprång** gör det jämnare.
lobby-newcomer = Aldrig spelat? `/kinaschack lär-dig` tar två minuter.
lobby-invited = Väntar på svar från { $invited }.
lobby-away = 🧳 { $who } har paus till { $when }.
lobby-how-to-accept = Tryck på **{ $yes }** för att spela.
lobby-lapses = Inbjudan går ut { $when }.
lobby-lapsed = ⌛ Inbjudan från { $who } har gått ut, eftersom inte alla svarade. Skicka en ny med `/utmana`.
lobby-which-colour = Vilken färg vill du ha?
lobby-which-colour-for = Vilken färg ska { $who } ha?
lobby-colour-for-whom = Vem vill du välja färg åt?
lobby-head-start-for-whom = 🐢 Vem ska få försprång?
lobby-colour-chosen = { $who } har valt färg.
lobby-settings = ⚙️ Tryck för att ändra.
    { $terms }
setting-level = Dator: { $value ->
        [easy] lätt
        [medium] medel
        [hard] svår
        [adaptive] anpassad
       *[master] mästare
    }
setting-clock = { $value ->
        [120] 2 minuter
        [600] 10 minuter
        [3600] 1 timme
        [86400] 1 dygn
        [259200] 3 dygn
       *[0] 3 dygn, påminn efter 1
    }
setting-pieces = { $value } pjäser
setting-colours = { $value } färger var
setting-team-size = Lag om { $value }
setting-rated = Rankat
setting-head-start = { $turns ->
        [4] Litet
        [2] Mellan
        [1] Stort
       *[0] Inget
    }

## The game

started = Partiet börjar! Turordning: { $players }
started-crowded = Ni sitter på grannuddar, där 15 pjäser inte ryms, så ni spelar med 10.
started-how = Tryck på **Flytta**, eller använd `/flytta` med till exempel `{ $example }`.
moved = { $who }: { $path }.
passed = { $who } kan inte flytta och står över.
finished = { $place ->
    [1] 🏁 { $who } är i mål och vinner!
   *[other] 🏁 { $who } är i mål på { $ordinal } plats!
    }
finished-choice = Flytta som vanligt för att spela om nästa plats, eller rösta för att avsluta.
colour-arrived = 🏠 { $colour } har fått hem alla sina pjäser.
handed-to = 🤝 { $who } lämnar partiet, och { $heir } tar över pjäserna.
dropped-to = 🚪 { $who } tas bort från partiet, och { $heir } tar över pjäserna.
resigned = 🏳️ { $who } ger upp.
dropped = 🚪 { $who } tas bort från partiet.
called-off = Partiet är avbrutet och får inget resultat.
moderator-called-off = 🛡️ En moderator avbryter partiet.
done-by = Beslut av { $who }.
your-turn = Din tur, { $who }!
your-turn-again = Ett drag till, { $who }!
whose-turn = { $who } står på tur.
thinking = { $who } tänker …
replaced = 🤖 Datorn tar över efter { $who }.
reclaimed = 👋 { $who } är tillbaka och spelar själv igen.
many-moves = ⏩ { $moves } drag senare:
standstill-warning = ⚠️ Partiet står stilla. Om ingen kommer närmare målet än ledaren har varit tar det slut { $rounds ->
        [one] inom ett varv
       *[other] om { $rounds } varv
    }, och då { $place ->
        [1] vinner { $leaders }
       *[other] tar { $leaders } plats { $place }
    }.

over-decided = **Partiet är slut!**
over-standstill = **Partiet är slut** efter 20 varv utan framsteg.
over-nobody-can-move = **Partiet är slut**, för ingen kan flytta.
over-stopped = **Partiet slutar här.**
standings-now = **Ställningen just nu**
standings-last = **Senaste resultatet**
standing-finished = i mål
standing-on-the-way = { $home } av { $pieces } i mål, { $remaining } steg kvar
standing-resigned = gav upp
standing-dropped = togs bort

resign-confirm = Vill du ge upp? Dina pjäser tas bort och du hamnar efter dem som är kvar.{ $company ->
        [yes] {" "}Du kan också låta datorn spela vidare med dina pjäser.
       *[no] {""}
    }
resign-to-partner = Vill du lämna partiet? Då tar { $heir } över dina pjäser, och du räknas som sist.
resign-whom = Vem ger upp? Pjäserna tas bort, om inte en lagkamrat kan ta över dem.
end-vote = { $who } vill { $result ->
    [yes] avsluta partiet med ställningen som den är
   *[no] avbryta partiet utan resultat
    } ({ $votes } av { $needed } röster).
end-vote-lapsed = Omröstningen om att sluta gäller inte längre.
end-vote-refused = { $who } vill spela vidare, så partiet fortsätter.
end-vote-carried = Omröstningen om att sluta gick igenom.
end-confirm = Vill du avsluta partiet här?
playing-on = Ni spelar vidare. { $turn }
exported = Här är partiet som fil.
gave-way = Det förra partiet har legat orört i 30 dagar.
gave-way-abandoned = Tiden hade gått ut i det förra partiet, och ingen väntade på draget.
resumable = { $who } kan återuppta det här partiet, nu eller senare från `/mina-partier`.
too-long = Partiet har blivit så långt som ett parti får bli, och slutar här.

## The picker

picker-which = Vilken pjäs vill du flytta?
picker-for = { $who }: { $question }
picker-again = { $who } har ett drag till. { $question }
menu = Vad vill du göra?
picker-where = Vart vill du flytta den?{ $pages ->
        [one] {""}
       *[other] {" "}(sida { $page } av { $pages })
    }
picker-jumps = 🦘 Kommer långt: { $pieces }
plan-offer = Du kan planera dina nästa drag redan nu.
plan-empty = 📝 Dragen du planerar görs när det blir din tur. Ingen annan ser dem.
plan-on-turn = 📝 Det är din tur, så planens första drag görs direkt.
plan = 📝 **Din plan**, { $count } drag: { $moves }
plan-full = Planen är full. Den rymmer { $most } drag.
plan-complete = Planen räcker hela vägen.
plan-blocked = Planens drag { $number } går inte att göra som det ser ut nu. Korta av planen om du vill lägga till fler.
plan-unchanged = { $why } Planen är oförändrad.
plan-dropped = 📝 Din plan föll på { $path }, för { $why ->
        [occupied] hålet är upptaget
        [must-jump] du måste hoppa
        [goal-is-full] det ryms inga fler av andras pjäser i det målet
        [other-colour] en annan av dina färger stod på tur
       *[no-way] vägen finns inte längre
    }.
plan-taken-back = 📝 Din plan föll, för ett drag ångrades.

## Taking back

take-back-request = ↩️ { $who } vill ångra { $path }{ $later ->
    [0] {""}
    [one] , och därmed också draget efter
   *[other] , och därmed också de { $later } dragen efter
    }. Går det bra, { $asked }?
take-back-agreed = ↩️ { $who } får ångra sitt drag.
take-back-refused = ↩️ { $who } säger nej, så draget står kvar.
taken-back = ↩️ { $who } ångrar { $ends }{ $later ->
        [0] {""}
        [one] , och därmed också draget efter
       *[other] , och därmed också de { $later } dragen efter
    }.
moved-and-undone = ↩️ { $who }: { $path }, ångrat.
undo-needs-yes = Ditt senaste drag går inte längre att ångra utan vidare. Trycker du på **Ångra** här frågar jag de andra.
take-back-withdrawn = ↩️ { $who } låter draget stå kvar.
take-back-lapsed = ↩️ { $who } ville ångra, men partiet gick vidare innan alla svarat. Draget står kvar.

## The clock

deadline = Tiden går ut { $when }.
overdue = Tiden har gått ut.
reminder = ⏰ Det är din tur, { $who }. Tiden går ut { $when }.
time-is-up = ⌛ Tiden är ute, { $late }. Flyttar du inte kan de andra låta datorn ta över, eller ta bort dig ur partiet.
time-is-up-question = Vad vill { $count ->
        [one] du
       *[other] ni
    } göra, { $others }?
drop-confirm = Vill du ta bort { $late } ur partiet? Det räknas som att ge upp, och går inte att ångra. Ersätter du med datorn går det att komma tillbaka.
time-is-up-in-tournament = ⌛ Tiden är ute, { $late }. Om du inte flyttar tas du bort från partiet { $when }.
time-was-up = ⌛ Tiden gick ut för { $who }.
more-time = { $who } väntar på dig, { $late }. Tiden går ut { $when }.
overdue-vote = { $who } vill inte vänta längre ({ $votes } av { $needed } röster). Om ingen gör något blir det så { $when }.
overdue-judged = ⌛ De andra väntar inte längre på dig, { $who }.
overdue-forfeited = ⌛ Du har inte flyttat i tid, { $who }.
clock-stands = ⏸️ Klockan står, för { $reason }.
clock-started = ▶️ Klockan stod stilla medan { $reason ->
        [locked] tråden var låst
        [restored] jag väntade på er
       *[removed] jag var borta från servern
    }. Det är din tur, { $who }. Tiden går ut { $when }.
stop-outage = jag saknar kontakt med servern
stop-untold = mina meddelanden kommer inte fram
stop-restored = ingen av er har spelat sedan partiet återställdes
gone-back = ⏪ { $players }: partiet har återställts från en säkerhetskopia, så drag som ni gjorde efter det här är borta.
gone-back-lobby = ⏪ Bordet har återställts från en säkerhetskopia, så det som hände efter det här är borta.
stop-locked = tråden är låst
stop-removed = jag är borttagen från servern
stop-no-place = partiet väntar på en tråd eller kanal
paused = ⏸️ Paus till { $when }.
away = 🧳 { $who } har paus till { $when }, och har sedan en hel betänketid på sig.
away-but-late = 🧳 { $who } har paus till { $when }, men tiden var redan ute här. Pausen gäller om någon av er trycker på **Vänta**.
back = 👋 { $who } är tillbaka från sin paus.
pause-on = 🧳 Du har paus till { $when }, och sedan en hel betänketid på dig. Pausen slutar om du flyttar i ett parti där den gäller, eller anger `dagar:0`.
pause-off = Du har ingen paus. Ska du resa bort? Ange `dagar`, så väntar dina långsamma partier så länge.
pause-ended = 👋 Välkommen tillbaka! Din klocka går igen.
pause-days-left = Du har { $days ->
        [0] inga pausdagar
        [one] en pausdag
       *[other] { $days } pausdagar
    } kvar i år.
pause-too-long = { $days ->
        [0] Årets pausdagar är slut.
        [one] Du kan bara ta en dags paus till i år.
       *[other] Du kan ta högst { $days } dagars paus till i år.
    } Inget har ändrats.
pause-in-tournament = pausen gäller i högst { $days } dygn sammanlagt
pause-ended-by-move = 👋 Välkommen tillbaka! Med det här draget är din paus slut, i alla dina partier.
pause-how-long = 🧳 Hur länge är du borta?
pause-exceptions = ⚠️ Här gäller den inte, eller inte hela tiden:
pause-not-alone = ingen väntar på dig, så du kan spela utan att pausen slutar
pause-not-if-quick = betänketiden är kortare än ett dygn
pause-not-begun = partiet har inte börjat
pause-not-moved = du måste ha flyttat före pausen, och inte under den
pause-not-if-late = din tid är ute, så den gäller bara om de andra väljer att vänta
pause-not-if-late-in-tournament = din tid är redan ute
pause-more-games = Du har fler partier än jag kan gå igenom här.

## Results

top-heading = 🏆 **Topplistan**
top-provisional = ❔ Med färre än { $games } partier:
top-empty = Topplistan är tom. Ett parti räknas när minst två personer har spelat tio varv.
top-period = 🏆 **{ $period ->
    [month] Månadens topplista
    [year] Årets topplista
   *[past] Topplistan för { $past }
    }**
    Du får en poäng för varje motståndare som du slår.
top-period-empty = { $period ->
    [month] Inget parti har räknats den här månaden än.
    [year] Inget parti har räknats i år än.
   *[past] Inget parti räknades under { $past }.
    }
top-score = { $points } p · { $games ->
    [one] 1 parti
   *[other] { $games } partier
    }, { $wins ->
    [one] 1 vinst
   *[other] { $wins } vinster
    }
months-winner = 👑 { $who } { $count ->
    [one] vann
   *[other] delade segern i
    } { $month } med { $points } p! Hela listan finns i `/topplista`, under **Förra månaden**.
result-ratings = 📊 Ny rating: { $changes }
result-chain = 🦘 Längsta kedja: { $who }, med { $jumps } hopp ({ $ends })
result-score = 🏆 Vinster er emellan: { $wins }
result-first = 🎯 Du gick i mål på { $moves } drag. Nu har du ett rekord att slå!
result-record = 🎉 Nytt rekord! Du gick i mål på { $moves } drag, mot { $best } förut.
result-moves = 🎯 Du gick i mål på { $moves } drag. Ditt rekord är { $best }.
result-helped = 🎯 Du gick i mål på { $moves } drag, med lite hjälp.
result-rung-up = 📈 { $who } går upp till nivå { $rung }.
result-rung-down = 📉 Nästa gång blir det lite lättare för { $who }: nivå { $rung }.
result-rung-same = 🪜 { $who } står kvar på nivå { $rung }.
result-rung-helped = 🪜 { $who } står kvar på nivå { $rung }. Vinn utan tips och utan att ångra, så går du upp.
career = rating { $rating } · { $games ->
    [one] 1 parti
   *[other] { $games } partier
    }, { $wins ->
    [one] 1 vinst
   *[other] { $wins } vinster
    }, { $podiums ->
    [one] 1 pallplats
   *[other] { $podiums } pallplatser
    } · längsta kedja { $chain } hopp
career-empty = { $who } har inga räknade partier här än.
career-here = { $who } har { $games ->
        [0] inga räknade partier
        [one] ett räknat parti
       *[other] { $games } räknade partier
    } i den här chatten.
career-beaten = 🤖 Har slagit datorn på nivå { $level } utan hjälp.
career-rung = 🪜 Nivå { $rung } mot datorn.
career-computer-wins = 💪 { $wins ->
    [one] 1 vinst
   *[other] { $wins } vinster
    } mot datorn utan hjälp.
career-fewest-moves = 🎯 Rekord: i mål på { $moves } drag ({ $kind }).
career-provisional = ❔ Ratingen är preliminär, och blir säkrare för varje parti.
career-titles = 🏆 { $count ->
    [one] 1 titel
   *[other] { $count } titlar
    }: { $titles }
career-podiums = 🏅 { $count ->
    [one] 1 pallplats
   *[other] { $count } pallplatser
    } i turneringar: { $medals }
career-months = 👑 Månadens vinnare { $count ->
    [one] en gång
   *[other] { $count } gånger
    }: { $titles }
career-puzzles = 🧩 { $solved ->
    [one] 1 löst pussel
   *[other] { $solved } lösta pussel
    }, varav { $par } på par · längsta svit { $days ->
    [one] 1 dag
   *[other] { $days } dagar
    }
career-result = - { $date }, parti { $game }: { $place } av { $people }
career-against = ⚔️ Mot { $who }: { $ahead ->
        [one] 1 vinst
       *[other] { $ahead } vinster
    }, { $level ->
        [one] 1 oavgjort
       *[other] { $level } oavgjorda
    } och { $behind ->
        [one] 1 förlust
       *[other] { $behind } förluster
    }.

## Threads and lists

thread-offer = Du kan spela ett till i en egen tråd.
thread-opening = 🧵 Jag öppnar en tråd för partiet här nedanför.
thread-opened = 🧵 Din tråd är klar.
link-game = Gå till partiet
thread-yours = 🧵 Här spelar { $players }.
thread-not-permitted = Jag kan inte öppna trådar här. Det kräver behörigheterna **Skapa offentliga trådar** och **Skicka meddelanden i trådar**.
thread-not-writable = Jag öppnar ingen tråd, för du saknar behörigheten **Skicka meddelanden i trådar** här.
thread-already-in = En tråd rymmer ett parti i taget, så öppna nästa i kanalen.
thread-absent = Här kan jag inte öppna trådar, så nästa får vänta eller spelas någon annanstans.
thread-failed = ⚠️ Det gick inte att öppna en tråd för { $players }. Partiet spelas här i kanalen så fort den är ledig.
thread-refused = ⚠️ Det gick inte att öppna en tråd åt { $who }, så det blir inget parti. Försök igen senare, eller i en annan kanal.
thread-deleted = 🧵 Tråden där { $players } spelade är borttagen, så partiet flyttar.
thread-walkover = Partiet avgjordes på walkover innan det hann börja.
relocated = 🧵 Den förra tråden togs bort, så partiet fortsätter här, { $players }.
place-lost = Partiet går inte längre att nå där det spelades, och slutar utan att räknas.
thread-name = Kinaschack med { $who }
thread-name-in-round = Rond { $round }: { $players }
thread-name-in-final = Final: { $players }
thread-anchor-lobby = 🧵 { $who } har öppnat ett bord i tråden.
thread-anchor = 🧵 { $players } spelar i tråden.
my-games = **Dina partier**
my-games-none = Du har inga partier på gång. Starta ett med `/kinaschack ny` eller `/utmana`.
my-games-turn = 👉 **Din tur**
my-games-deadline = 👉 **Din tur**, tiden går ut { $when }
my-games-overdue = 👉 **Din tur**, och tiden har gått ut
my-games-invited = 👉 **Du är inbjuden**
my-games-waiting = ⏳ Någon annans tur
my-games-lobby = ⏳ Har inte börjat
my-games-in-line = ⏳ Väntar på en ledig kanal eller tråd
my-games-tournament = 🏆 **{ $name }** { $round ->
        [0] har inte börjat
       *[other] väntar på att rond { $round } ska bli klar
    }
my-games-paused = 🧳 **Din tur**, men du har paus till { $when }
my-games-resumable = 💤 { $count ->
        [one] Ett parti
       *[other] { $count } partier
    } fick lämna plats åt andra, och kan återupptas:
my-games-stands = { $turn ->
        [yes] 👉 **Din tur**, men klockan
       *[no] ⏸️ Klockan
    } står, för { $reason }
archive-live = pågår
watch-heading = 🧵 **Partier i kanalens trådar**
watch-lobby = { $who } väntar på spelare
watch-level = Jämnt mellan { $who }
watch-lead = { $who } leder med { $steps } steg före { $others }
watch-ahead = { $who } ligger före { $others }

## Tournaments

tournament-entry = 🏆 { $who } bjuder in till **{ $name }**!
tournament-terms = { $format } · bord för { $seats } · { $time } per drag
tournament-series = Serie
tournament-series-of = Serie på { $rounds ->
    [one] en rond
   *[other] { $rounds } ronder
    }
tournament-round-robin = Serie där alla möter alla
tournament-swiss = Serie på { $rounds ->
    [one] en rond
   *[other] { $rounds } ronder, lottad efter poäng
    }
tournament-length = ⏱️ Den tar ungefär { $length }, om dragen tar en fjärdedel av tiden.
tournament-cup-of-matches = Cup i bäst av tre
tournament-entrants = { $count ->
    [0] Ingen är anmäld.
   *[other] Anmälda ({ $count }): { $names }
    }
tournament-how = Tryck på **Anmäl mig**. { $who } startar när alla är med.
tournament-starts = 🕖 Startar av sig själv { $when }, { $left } (serverns tid: { $there }).
    Tryck på **Anmäl mig** innan dess.
tournament-latecomers = Det går att anmäla sig tills rond { $round } börjar.
tournament-no-threads = ℹ️ Det går inte att spela i trådar här, så borden spelas ett i taget.
tournament-round = 🏆 **{ $name }**, rond { $round } av { $rounds }
tournament-table = 🏆 { $name }, rond { $round }
tournament-final = 🏆 **{ $name }**, final
tournament-table-in-final = 🏆 { $name }, final
tournament-leg = { $round }, parti { $number }
match-level = { $score } i partier
match-lead = { $score } i partier till { $who }
tournament-list = 🏆 **{ $name }**, sida { $page } av { $pages }
tournament-numbered = { $who } (spelare { $number })
tournament-finalist = finalist
tournament-in-threads = Varje bord får en tråd här nedanför.
tournament-in-turn = Borden spelas här, ett i taget.
tournament-byes = Har frirond: { $who }.
tournament-walkovers = Vinner på walkover: { $who }.
tournament-with-bye = { $line }, har frirond
tournament-by-meetings = { $line }, före på inbördes möten
tournament-by-opponents = { $line }, före på starkare motstånd
tournament-points = { $points } p på { $games ->
    [one] 1 parti
   *[other] { $games } partier
    }{ $left ->
    [yes] , har lämnat
   *[no] {""}
    }
tournament-still-in = kvar
tournament-winner = vinnare
tournament-silent = gjorde inget drag
tournament-out = utslagen i rond { $round }
tournament-has-left = har lämnat
tournament-waits-playing = ⏳ Spel pågår vid { $count } bord.
tournament-waits-thread = ⏳ { $count } bord väntar på att jag ska kunna öppna en tråd.
tournament-waits-channel = ⏳ { $count } bord står i kö till kanalen.
tournament-waits-clock = ⏸️ Klockan står vid { $count } bord, för { $reason }.
tournament-waits-other = ⏳ Borden väntar tills kanalens parti är slut: { $players }.
tournament-waits-post = ⏳ Borden startar när jag har kunnat meddela ronden i turneringens kanal.
tournament-left = 🚪 { $who } lämnar **{ $name }**.
tournament-joined = 👋 { $who } är med i **{ $name }** från rond { $round }.
tournament-removed = 🚪 { $who } tas bort ur **{ $name }**.
tournament-removed-from-entry = 🚪 En av de anmälda tas bort ur **{ $name }**, och kan inte anmäla sig igen.
tournament-called-off = **{ $name }** är inställd, för färre än två anmälde sig.
tournament-start-missed = 🕖 Jag missade starttiden för **{ $name }**, så den väntar tills { $who } trycker på **Starta**.
tournament-any-entrant = någon av de anmälda
tournament-won = { $count ->
    [0] 🏆 **{ $name }** slutar utan vinnare.
    [one] 🏆 { $who } vinner **{ $name }**!
   *[other] 🏆 { $who } delar segern i **{ $name }**!
    }
tournament-no-title = Den ger ingen titel, för det kräver fyra som har spelat var sitt räknat parti.
tournament-cancelled = Turneringen **{ $name }** är avbruten.{ $playing ->
    [yes] {" "}Partier som har börjat spelas klart.
   *[no] {""}
    }
tournament-none = Här finns ingen turnering. Öppna en med `/turnering ny`.
tournament-taken = Kanalen har redan en turnering. Se den med `/turnering visa`, eller välj en annan kanal.
tournament-needs-posts = En turnering kräver en serverkanal där jag får skicka meddelanden, för ronderna startar av sig själva.
tournament-needs-threads = Borden spelas i trådar, och du saknar behörigheten **Skicka meddelanden i trådar** här. En administratör kan ge dig den.
tournament-cup-has-no-rounds = En cup pågår tills en spelare är kvar, så `ronder` gäller bara en serie.
tournament-already-entered = Du är redan anmäld.
tournament-not-entered = Du är inte med i turneringen.
tournament-full = Turneringen är full. Den rymmer { $most } spelare.
tournament-started = Turneringen har börjat. Se den med `/turnering visa`.
tournament-over = Turneringen är slut. Öppna en ny med `/turnering ny`.
tournament-organiser-only = Det kan bara den som ordnar turneringen göra.
tournament-power-only = Det kan bara arrangören eller en moderator göra. Själv kan du gå ur med `/turnering lämna`.
tournament-organiser-plays = Du är själv med i turneringen, så efter starten kan bara en moderator avbryta den eller ta bort någon. Den som inte flyttar tas bort av klockan.
tournament-target-not-entered = Den personen är inte kvar i turneringen.
tournament-barred = Du har lämnat den här turneringen eller tagits bort ur den, så du kan inte anmäla dig igen.
tournament-unknown = Jag hittar ingen sådan turnering på den här servern. Välj en i listan som visas när du skriver.
tournament-matches-need-cup = Bäst av tre finns bara i en cup vid bord för två. Välj `form:cup` och `bord:2`.
tournament-start-passed = { $when } har redan varit, i serverns tidszon. Välj en senare tid.
tournament-start-far = Starten får ligga högst { $days } dagar fram.

## Moderation

contest-game = Parti { $number }
contest-tournament = Turnering { $number }
struck = 🛡️ { $what } stryks ur resultaten.
restored = 🛡️ { $what } räknas igen.
barred = 🛡️ { $who } stängs av från serverns bord, listor och turneringar.
admitted = 🛡️ { $who } får vara med igen.
strike-which = Ange antingen ett `parti` eller en `turnering`.
strike-unknown = Servern har inget räknat parti med det numret. Numren står i spelarnas profiler i `/topplista`.
strike-already = Det är redan struket. Du kan ångra det med `/moderera återställ`.
strike-not = Det är inte struket.
strike-with-tournament = Hela partiets turnering är struken. Börja med `/moderera återställ` för turneringen.
bar-confirm = Vill du stänga av { $who }? Personen tas bort ur sina pågående partier och turneringar här, och det går inte att ångra.
bar-already = Den personen är redan avstängd. Du kan ångra det med `/moderera släpp-in`.
bar-not = Den personen är inte avstängd.
barred-oneself = Du är avstängd från kinaschack på den här servern. En moderator kan släppa in dig igen.
barred-other = Det gäller någon som är avstängd från kinaschack på den här servern.
denied-moderator = Det kan bara göras i en server, av den som har behörigheten **Moderera medlemmar** eller **Hantera server**.

## Hints and analysis

hint = 💡 Datorn skulle flytta { $path }.
hint-taken = 💡 { $who } tog ett tips{ $rated ->
        [yes] {" "}och räknas som sist på topplistan
       *[no] {""}
    }.
hint-confirm = Tar du ett tips räknas du som sist i det här partiet på topplistan, hur det än går. De andra får veta det.
hint-confirm-rung = Tar du ett tips går du inte upp en nivå om du vinner det här partiet.
analysis-none = Analysen finns när ett parti här är slut.
analysis-not-over = Analysen finns när partiet är slut.
analysis-resumable = Det här partiet fick lämna plats och kan spelas vidare, så en analys vore ett tips. Den finns för det återupptagna partiet när det är slut.
analysis-progress = ⏳ Analyserar partiet … { $done } %
analysis-heading = 📈 **Så gick loppet**
analysis-best = ⭐ Bäst var drag { $number }, { $path }. Det var inte lätt att hitta.
analysis-costliest = ❌ { $count ->
        [one] Ett misstag:
       *[other] { $count } vändpunkter. Dyrast var
    } drag { $number }, { $path }, som kostade ungefär { $lost ->
        [one] ett drag
       *[other] { $lost } drag
    }.
analysis-flawless = 👌 Datorn hittar inget tydligt misstag.
review-heading = **Drag { $number } av { $count }**
review-good = 👌 Ett bra drag.
review-hard-to-find = ⭐ Snyggt! Det längre { $longest } hade kostat ungefär { $gained ->
        [one] ett drag
       *[other] { $gained } drag
    }.
review-mistake = ❌ { $lost ->
        [1] En miss, som kostade ungefär ett drag.
        [2] Ett misstag, som kostade ungefär 2 drag.
       *[other] Ett stort misstag, som kostade ungefär { $lost } drag.
    }
review-same-chance = ↩️ Samma chans fanns flera drag i rad, och räknas bara en gång.
review-better = 💡 Bättre var { $path }.
reason-longer-chain = En längre kedja var öppen, som hade gett { $steps } steg.
reason-ladder-broken = Det bröt den egna stegen { $path }, som hade gett { $steps } steg.
reason-ladder-given = Det gav { $colour } stegen { $path }, på { $steps } steg.
reason-straggler = Den bakersta pjäsen blev kvar, { $steps } steg efter de andra.
menu-moves = Hoppa till ett drag
menu-move = { $colour }, drag { $number }
retry-heading = 🎓 **Misstag { $place } av { $count }.** Hittar du ett bättre drag?
retry-played = I drag { $number } flyttade { $who } pjäs { $piece } till ringen ({ $path }).
retry-good = ✅ Ja! { $path } är ett bra drag.
retry-better = 👍 { $path } är bättre än draget i partiet, men det finns ett ännu bättre.
retry-no-better = ❌ { $path } kostar också. Det finns ett bättre drag.
retry-same = ❌ { $path } är samma drag som i partiet.
retry-unknown = 🤷 Datorn kan inte avgöra hur bra { $path } är.
retry-last = Det var det sista misstaget.
retry-none = 👌 Datorn hittar inget tydligt misstag bland dina drag.
chart-title = Vem ledde?
chart-moves = Drag
chart-lead = Drag före den bästa av de andra
chart-lead-of-one = { $colour }: drag före (+) eller efter (–)
chart-rating = Parti för parti
chart-rating-axis = Rating
chart-rung = Mot datorn
chart-rung-axis = Nivå
chart-games = Partier
chart-points = Poäng
chart-tie-break = Före på
chart-by-meetings = inbördes
chart-by-opponents = motstånd
chart-round = Rond { $round }
chart-final = Final
chart-bye = frirond
chart-entrant = Spelare { $number }
alt-curve = { $colour } ledde efter { $led } av { $moves } drag.

## Replays and imports

replayed = 🎞️ Partiet i repris, { $moves } drag.
import-finished = 🎞️ Partiet i filen är färdigspelat. Så här gick det:
import-opened = { $who } vill fortsätta ett parti mellan { $players } efter { $moves } drag. Välj färg!
import-wrong = Filen går inte att läsa in – { $why }
import-unreachable = Jag kom inte åt filen. Försök skicka den igen.
import-too-long = Partiet i filen är för långt. Jag läser in högst { $moves } drag, med högst { $holes } hål tillsammans.
import-own-game = Filen följer ett rankat parti som du spelar just nu, och där får du ingen hjälp av mig. Läs in den när partiet är slut.
import-no-room = Du har så många inlästa partier att jag inte har plats för fler. Avsluta några av dem först. Du hittar dem med `/mina-partier`.
import-gone = Det partiet finns inte kvar. Jag sparar var och ens { $count } senaste filer, så läs in det igen med `/kinaschack importera`.

## Lessons

lesson-heading = 🎓 **Lektion { $number } av { $count }**
lesson-step = Du är 🔴 och ska till udden högst upp: ta ett **steg** framåt, till ett tomt grannhål.
lesson-step-done = ✅ Just så! Ett steg får gå åt vilket håll som helst.
lesson-jump = **Hoppa** framåt över en granne, din egen eller någon annans, till det tomma hålet rakt bakom.
lesson-jump-done = ✅ Snyggt! Pjäsen du hoppade över står kvar, för här slås ingen ut.
lesson-chain = Efter ett hopp får du svänga och hoppa igen: hitta en **kedja** med tre hopp uppåt.
lesson-chain-done = ✅ Tre hopp i ett enda drag! Du får stanna var du vill i en kedja.
lesson-ladder = Pjäser med ett tomt hål emellan blir en **stege** att hoppa längs: ta ett steg som fyller luckan i den här.
lesson-ladder-second = Nu är stegen hel: hoppa ända upp!
lesson-ladder-done = ✅ Ett litet steg gav fyra hopp. Men se upp: motståndaren får också använda din stege.
lesson-goal = Den som först fyller sitt **mål** vinner: få hem dina två sista pjäser på två drag.
lesson-goal-second = Bara en pjäs kvar!
lesson-goal-done = 🏁 Alla är hemma, och du har vunnit!
lesson-end = Nu kan du allt som behövs. Datorn börjar snällt, och blir bättre i takt med dig.
lesson-again = 💡 { $reason } Försök igen!
lesson-answer = 💡 Flytta som pilen visar.
lesson-unknown = Den lektionen finns inte. Börja från början med `/kinaschack lär-dig`.
miss-jumped = Det där var ett hopp, och dem kommer vi strax till. Välj ett hål precis intill pjäsen.
miss-stepped = Det där var ett steg. Ett hopp går över en pjäs och landar bakom den.
miss-not-forward = Så får man flytta, men det tar dig inte närmare målet högst upp.
miss-stopped-short = Rätt pjäs, men den kan komma ännu längre.
miss-wrong-piece = En annan pjäs kommer längre. Leta efter en som kan hoppa flera gånger i rad.
miss-no-ladder = Luckan är kvar. Var saknas något att hoppa över?
miss-left-behind = Då hinner inte båda hem. Flytta den bakersta först, medan den har något att hoppa över.
miss-not-home = Nästan! Det finns ett tomt hål kvar i målet, och din sista pjäs når det.

## Puzzles

puzzle-daily = 🧩 **Dagens pussel** · { $date } · par { $par }
puzzle-past = 🧩 **Pusslet från { $date }** · par { $par }
puzzle-practice = 🧩 **Övningspussel { $number }** · par { $par }
puzzle-task = Få hem alla { $colour } på så få drag som möjligt, medan de andra står stilla. Det går att klara på { $par } drag.
puzzle-moved = Drag { $number }: { $path }.
puzzle-at-par = 🎉 Löst på { $moves } drag. Bättre kan det inte bli!
puzzle-solved = ✅ Löst på { $moves } drag{ $help }.
puzzle-helped = { $help ->
    [1] , med tips
    [2] , efter att ha sett lösningen
   *[0] {""}
    }
puzzle-hint = 💡 Flytta { $path }.
puzzle-hint-from-start = 💡 Härifrån är det långt kvar. Börja hellre om, och flytta { $path }.
puzzle-help-costs = Med hjälp kommer du inte med på dagens lista, men spelar du klart räknas det i din svit.
puzzle-not-yet = Pusslet för { $date } finns inte förrän den dagen.
puzzle-best = Bästa lösningen: { $moves }.
puzzle-streak = 🔥 { $days ->
        [one] Första dagen i din svit!
       *[other] { $days } dagar i rad!
    } Nästa pussel kommer { $when }.
puzzle-first-counts = Det är din första lösning, på { $moves } drag, som räknas.
puzzle-too-late = Det här räknas inte längre.
puzzle-shared = 🧩 { $who } löste pusslet för { $date } på { $moves } drag{ $perfect ->
        [yes] , precis på par! ⭐
       *[no] {" "}(par { $par }){ $help }.
    }{ $days ->
        [one] {""}
       *[other] {" "}🔥 { $days } dagar i rad.
    }
puzzle-unknown = Det pusslet finns inte. Ta fram dagens med `/dagens`.
puzzle-too-many = Ett försök får ha högst { $most } drag. Tryck på **Börja om**.
puzzle-already-shared = Du har redan delat det här pusslet. Det går en gång per kanal, i högst { $most } kanaler.
puzzle-needs-posts = Jag får inte skicka meddelanden här, så dagens pussel skulle inte komma fram. Välj en annan kanal, eller ge mig behörigheten.
solvers-heading = 🧩 **Dagens pussel** · { $date }
solvers-none = Ingen här har löst det utan hjälp än. Bli först med `/dagens`!
solvers-moves = { $moves } drag
solvers-streaks = 🔥 **Sviter**
solvers-days = { $days ->
    [one] 1 dag
   *[other] { $days } dagar
    }

## Settings

settings =
    ⚙️ { $saved ->
        [yes] **Inställningarna är sparade**
       *[no] **Serverns inställningar**
    }
    Språk: { $language ->
        [en] engelska
       *[sv] svenska
    }
    Gamla bräden: { $tidy ->
        [yes] krymps
       *[no] står kvar
    }
    Egen tråd: { $threads ->
    [yes] för varje parti
   *[no] när kanalen är upptagen
    }
    Nya partier: { $count ->
        [0] vanliga regler
       *[other] { $terms }
    }
settings-zone = Tidszon: { $zone } (nu { $time })
settings-puzzle-off = Dagens pussel: skickas inte ut
settings-puzzle-here = Dagens pussel: skickas till den här kanalen
settings-puzzle-in = Dagens pussel: skickas till { $channel }
setting-forced-jumps = Hopptvång
setting-long-jumps = Långhopp
setting-leave-goal = Får lämna målet
setting-foreign-limit = Högst { $value } främmande i mål
setting-play-on = Spela om alla platser
setting-holes = { $value } hål
language-own = Svar som bara du ser är på svenska.
language-server = Svar som bara du ser är på serverns språk.
language-all = Nu svarar jag på svenska här.
forget-confirm = Vill du bli glömd? Du ger upp dina pågående partier, och ditt namn och ditt id raderas. Dina resultat står kvar utan namn, och du får dem inte tillbaka. Det går inte att ångra.
forget-done = Nu är du glömd.
forget-begun = Jag har börjat glömma dig, men kan inte spara just nu. Resten raderas av sig självt så fort det går igen.
privacy =
    🔒 **Det här sparas:** ditt Discord-id och visningsnamn, dina partier, turneringar, resultat och pussel, och dina val. Jag läser inga meddelanden, och inget lämnas vidare.
    En servers partier raderas 30 dagar efter att den tagit bort mig. { $days ->
        [0] Partier i direktmeddelanden och grupper finns kvar.
        [one] Färdiga partier i direktmeddelanden och grupper raderas efter en dag.
       *[other] Färdiga partier i direktmeddelanden och grupper raderas efter { $days } dagar.
    }
    `/kinaschack glöm-mig` raderar ditt id och ditt namn direkt, så att resultaten blir namnlösa.
privacy-policy = Integritetspolicy
privacy-contact = Kontakt: { $contact }
application-description = Kinaschack för två till sex, med familjen eller mot datorn. Skriv /kinaschack ny i en kanal, och flytta genom att trycka.

permission-missing = ⚠️ Jag saknar { $count ->
        [one] behörigheten
       *[other] behörigheterna
    } { $names } här, så { $posts ->
        [yes] bräden som jag skickar självmant blir bokstäver.
       *[no] påminnelser kommer inte fram. Det som hänt visas när någon trycker på en knapp.
    }
permission-view = **Visa kanal**
permission-send = **Skicka meddelanden**
permission-threads = **Skicka meddelanden i trådar**
permission-attach = **Bifoga filer**
permission-membership = ℹ️ Tråden är privat, så mina påminnelser kommer inte fram förrän jag är med i den. Nämn mig med @ i ett meddelande här, så släpps jag in.
permission-guest = ℹ️ Här kan jag bara svara, så påminnelser kommer inte fram. Det som hänt visas när någon trycker på en knapp.
permission-apps = ⚠️ Bara du ser det här, för du saknar behörigheten **Använd externa appar**. De andra ser partiet när de trycker på en knapp.
refused-message = ⚠️ Mitt meddelande kom inte fram, för { $why ->
        [file] servern tar inte emot filer av mig just nu. Försök igen senare.
        [words] serverns AutoMod stoppade det, kanske för ett namns skull. En moderator kan ändra regeln.
       *[other] Discord tog inte emot det. Säg till den som driver boten om det händer igen.
    }
refused-picture = ⚠️ Servern tar inte emot filer av mig just nu, så det blir ingen bild.
refused-text = ⚠️ { $why ->
        [words] Serverns AutoMod
       *[other] Discord
    } stoppade texten till det här meddelandet.
refused-for = Det gäller { $who }.
refused-see-board = `/bräde` visar läget.

## The picture

chip-resigned = gav upp
picture-winner = { $count ->
        [one] { $who } vinner!
       *[other] Delad seger!
    }
picture-played = Spelat
picture-better = Bättre
picture-rung = Nivå { $rung }
picture-plan = Plan, drag { $number }
picture-solution = Bästa lösningen
chip-dropped = borttagen
chip-you = Du
chip-still = står stilla
move-number = Drag { $number }
alt-lobby = Ett kinaschackbräde före start.
alt-last-move = Senaste drag: { $colour } { $path }.
alt-turn = { $colour } står på tur.
alt-over = Partiet är slut.
alt-replay = Partiet i repris, drag för drag.
alt-solution = Den bästa lösningen, drag för drag.
alt-rating = Ratingen gick från { $first } till { $last } på { $games ->
    [one] 1 parti
   *[other] { $games } partier
    }.
alt-rung = Nivån mot datorn gick från { $first } till { $last } på { $games ->
    [one] 1 parti
   *[other] { $games } partier
    }.
alt-bracket = Cupens bord, rond för rond.
alt-table = Seriens tabell, med ledaren överst.

## The rules, on one phone screen

rules =
    ⭐ **Kinaschack**: först med alla sina pjäser i udden mitt emot vinner.
    - Ett drag är **ett steg** till ett tomt grannhål, eller **hopp** över en pjäs till det tomma hålet bakom. Ingen pjäs slås ut.
    - { $forced ->
        [yes] Hopptvång: kan du hoppa framåt får du inte ta ett steg.
       *[no] Du måste aldrig hoppa.
    }
    - Du får hoppa över både egna och andras pjäser.
    - Du får svänga mellan hoppen, och stanna när du vill.
    - Du får gå genom andras uddar.
    - { $leave ->
        [yes] En pjäs får lämna sitt mål.
       *[no] En pjäs som står i sitt mål får bara flyttas inom det.
    }
    - { $limit ->
        [0] Du får stanna i någon annans mål.
        [one] Du får stanna i någon annans mål, om ingen främmande pjäs står där.
       *[other] Du får stanna i någon annans mål, om högst en främmande pjäs står där.
    }
    - Att blockera lönar sig inte: efter 20 varv utan framsteg vinner den som har kortast kvar.
    ✏️ Tryck på **{ $play }** under brädet, eller använd `/flytta` med till exempel `{ $example }`. Första och sista hålet räcker.
rules-long-jumps = Långhopp: du får också hoppa över en pjäs längre bort på samma linje. Du landar lika långt bakom den, och alla andra hål på vägen ska vara tomma.
rules-sides = Färger som hör ihop har samma form på pjäserna, och är i mål först när alla är hemma. Varje färg har sin egen tur.
rules-head-start = Försprång: två drag i rad var fjärde tur (litet), varannan (mellan) eller varje (stort).
help =
    ⭐ **Kinaschack** för två till sex: flytta alla dina pjäser till udden mitt emot.
    1. Öppna ett bord med `/kinaschack ny`.
    2. De andra trycker på **{ $join }**. Ensam? Tryck på **{ $alone }**.
    3. Tryck på **{ $play }**, och välj pjäs och hål efter siffrorna.
    Under **{ $menu }** finns ångra, tips och regler. `/bräde` visar brädet.
    Nybörjare? Prova `/kinaschack lär-dig`.

## Refused moves

refusal-unreadable = Det där är inget drag. Ett drag ser ut så här: `{ $example }`.
refusal-no-such-hole = Det finns inget hål { $hole }. { $count ->
    [0] Raderna går från 1 till 17.
    [one] Rad { $row } har bara { $first }.
   *[other] Rad { $row } går från { $first } till { $last }.
    }
refusal-game-over = Partiet är slut.
refusal-no-piece = { $hole } är tomt.
refusal-not-yours = Pjäsen på { $hole } tillhör { $colour }.
refusal-ends-on-start = Pjäsen måste stanna någon annanstans än på { $hole }.
refusal-occupied = { $hole } är upptaget. Skriv bara hålen där pjäsen landar.
refusal-nothing-to-jump = { $over } är tomt, så { $from } har inget att hoppa över.
refusal-step-in-chain = { $from } → { $to } är ett steg, och steg kan inte ingå i en hoppkedja.
refusal-in-the-way = { $hole } står i vägen för { $from } → { $to }. Ett långhopp går över en enda pjäs, som står precis i mitten.
refusal-long-jumps-off = { $from } → { $to } vore ett långhopp över { $over }, men i det här partiet hoppar man bara över grannar.
refusal-no-way = { $to } går inte att nå från { $from }.
refusal-leaves-goal = Pjäsen på { $hole } står i mål och får inte lämna det.
refusal-foreign-limit = { $hole } ligger i målet för { $colour }, och där får högst { $limit ->
    [one] en främmande pjäs
   *[other] två främmande pjäser
    } stå.
refusal-must-jump = Ni spelar med hopptvång, och du kan hoppa framåt, till exempel `{ $example }`.
advice-movable = Du kan flytta: { $holes }.
advice-reach = { $count ->
    [0] Pjäsen på { $from } kan inte flytta nu.
   *[other] Från { $from } når du: { $holes }.
    }

## Other refusals

denied-no-game = Här pågår inget parti. Starta ett med `/kinaschack ny`.
denied-lobby-open = Här finns redan ett öppet bord.
denied-game-on = Här pågår redan ett parti. Se det med `/bräde`.
denied-not-started = Partiet har inte börjat. Starta det med `/kinaschack starta`.
denied-started = Partiet har redan börjat. Se det med `/bräde`.
denied-over = Partiet är slut. Starta ett nytt med `/kinaschack ny`.
denied-not-in-lobby = Du sitter inte vid bordet.
denied-not-in-game = Du är inte med i det här partiet.
denied-seated = Du är redan med.
denied-target = Den personen sitter inte vid bordet.
denied-no-longer-playing = Du har redan spelat färdigt i det här partiet.
denied-full = Bordet är fullt.
denied-no-seat-for-person = Datorerna måste vara färre än platserna, så att du också får plats.
denied-no-computer = Det sitter ingen dator vid bordet.
denied-colour = { $colour } är upptagen. Lediga färger: { $free }.
denied-colour-absent = { $colour } är inte med i det här partiet. Lediga färger: { $free }.
denied-seats-empty = Alla färger i partiet behöver en spelare.
denied-nothing-to-take-back = Du har inget drag att ångra.
denied-take-back-too-far = Draget går inte att ångra, för någon har gått i mål eller gett upp sedan dess.
denied-take-back-refused = Du har redan frågat om det draget, så det står kvar.
denied-take-backs = Du kan ångra högst { $most } gånger i ett parti, så draget står kvar.
denied-returns = Du har tagit tillbaka din plats { $most } gånger, så nu spelar datorn klart.
denied-end-votes = Du har redan föreslagit { $most } gånger att ni ska sluta. Någon annan kan föreslå det, och själv kan du gå med `/kinaschack ge-upp`.
denied-threads = Du kan öppna högst { $most } trådar i timmen. Försök igen senare.
denied-invitations = Du har redan { $most } inbjudningar som väntar på svar. Hitta dem med `/mina-partier`, och stäng någon med `/kinaschack avsluta`.
denied-no-request = Den frågan gäller inte längre.
denied-not-for-you = Det får de andra spelarna avgöra.
denied-time-not-up = Tiden har inte gått ut än.
denied-manager = Inställningarna kan bara ändras i en server, av den som har behörigheten **Hantera server**.
denied-fifteen = 15 pjäser ryms bara för två eller tre spelare som inte sitter på grannuddar.
denied-fifteen-with-sides = Med lag eller flera färger var spelar ni med 10 pjäser, för 15 ryms inte. Utelämna `pjäser`, eller spela med en färg var.
denied-teams-with-colours = I ett lag har alla en färg var. Välj antingen `lag` eller `färger`.
denied-team-size = { $size ->
        [2] Lag om två kräver fyra eller sex spelare.
       *[3] Lag om tre kräver sex spelare. Är ni fyra går det med lag om två.
    } Datorer och gäster räknas också.
denied-colours-size = { $size ->
        [2] Två färger var räcker till två eller tre spelare. Är ni fyra eller sex kan ni spela i `lag`.
       *[3] Tre färger var räcker till två spelare. Är ni tre går det med två färger var.
    }
denied-colours-clash = De valda färgerna går inte ihop. Två färger som hör ihop ska sitta mitt emot varandra, och tre på varannan udde. Välj en annan färg.
denied-no-teams = Vid det här bordet finns inga lag att byta mellan.
denied-guest-name = Gästen behöver ett namn som går att se.
denied-too-few = Det behövs minst två spelare.
denied-host-only = Det kan bara värden göra, alltså { $host }.
denied-host-first = { $host } är värd och startar. Om { $minutes ->
    [one] en minut
   *[other] { $minutes } minuter
    } kan du också göra det.
denied-turn = Det är inte din tur. { $who } står på tur.
denied-already-made = Draget { $path } är redan gjort.
denied-outdated = Den knappen är gammal. Så här ser det ut nu.
denied-unknown = Det där känner jag inte igen. Se partiet med `/bräde`.
denied-option = `{ $option }` ska vara { $allowed }.
denied-option-missing = Du behöver ange `{ $option }`.
denied-replaced = Datorn spelar med dina pjäser. Du kan ta över igen, men räknas som sist på topplistan.
denied-not-replaced = Du spelar redan själv.
denied-record-full = Partiet i filen är redan så långt som ett parti får bli.
denied-seats-kept = Platserna vid det här bordet är reserverade.
denied-invited-first = Alla inbjudna har inte svarat. Om { $minutes ->
        [one] en minut
       *[other] { $minutes } minuter
    } kan ni börja utan dem.
denied-rematch = Returmatchen är för dem som spelade. Öppna ett eget bord med `/kinaschack ny`.
denied-not-alone = Det är fler vid bordet nu. Vill ni ha en dator med finns **Lägg till dator** under **{ $settings }**.
denied-rules-imported = Reglerna kommer från filen och går inte att ändra.
denied-in-tournament = Det går inte i en turnering. Här spelar alla själva och på tid, och bordet spelas klart.
denied-oneself = Du kan inte utmana dig själv. Utmana mig, så får du möta datorn.
denied-other-bot = Andra botar kan inte spela. Utmana mig, så får du möta datorn.
denied-nobody-here = Här är det bara du och jag. Utmana andra i en kanal som de kan se.
denied-opened = Det partiet är redan öppnat.
denied-resumed = Det partiet är redan återupptaget. Du hittar det med `/mina-partier`.
denied-not-in-archive = Jag hittar inget sådant parti bland dina och den här kanalens. Välj ett i listan som visas när du skriver.
allowed-range = ett tal från { $min } till { $max }
allowed-choices = något av: { $choices }
allowed-flag = ja eller nej
allowed-text = en text
allowed-user = en person
allowed-zone = en tidszon, till exempel svensk tid, Helsinki eller UTC+1, eller standard
allowed-day = en dag, till exempel i går, lördag eller 24 dec
allowed-time = en tid, till exempel 19:00, lördag 19, 9/1 19.00 eller om 2 timmar
allowed-file = en fil
allowed-name = ett namn på högst { $most } tecken

failed-store = Jag kan inte spara eller läsa partier just nu, så inget har ändrats. Försök igen om en stund.
failed-inside = Något gick fel hos mig. Se hur partiet står med `/bräde` och försök igen.
failed-game = Partiet här är skadat och går inte att läsa. Den som driver boten ser varför i loggen. Starta ett nytt med `/kinaschack ny`.
failed-tournament = Turneringen är skadad och går inte att läsa. Den som driver boten ser varför i loggen. Starta en ny med `/turnering ny`.
busy = Jag har fullt upp just nu, så inget har ändrats. Försök igen om några sekunder.
busy-with-you = Jag håller på med det du bad om nyss. Försök igen när det är klart.
busy-too-often = Det blev många tips, repriser, filer och pussel på kort tid. Försök igen om en minut.

## Records

record-line = rad { $line }: { $text }: { $cause }
record-too-large = Filen är större än { $mebibytes } MiB.
record-too-many-moves = Filen har fler än { $moves } drag.
record-unclosed-comment = Kommentaren saknar {"}"}.
record-unclosed-side-line = Varianten saknar sin slutparentes.
record-several-games = Filen innehåller flera partier. Spara ett i varje fil.
record-empty = Filen innehåller inget parti, varken taggar eller drag.
record-unreadable-tag = En tagg ser ut så här: [Pieces "10"].
record-stray-text = Det här är varken en tagg eller ett drag. Börja raden med # om den är en kommentar.
record-tag-value = Taggen tar de här värdena: { $allowed }
record-tag-misplaced = Taggen ska stå en gång, före dragen.
record-not-playing = { $seat } spelar inte och kan inte ge upp.
record-seat-count = Ett parti har två till sex spelare.
record-twice = { $what } står två gånger.
record-piece-count = { $seat } ska ha { $count } pjäser.
record-finished = { $seat } är redan i mål.

## The terminal

terminal-no-token = DISCORD_TOKEN är inte satt, så du spelar här i terminalen.
terminal-offer-setup = Vill du ha boten i Discord? Skriv **setup**.
terminal-name-setup = Vill du ha boten i Discord? Kör **kinaschack setup**.
terminal-env-txt = Här finns en fil som heter .env.txt. Döp om den till .env, så läses den.
terminal-greeting =
    ⭐ **Kinaschack**. Spela mot datorn genom att skriva:
    {"  "}anna: /kinaschack ny datorspelare:1 antal-spelare:2
    {"  "}c5>c6
    Är ni flera skriver ni namnet först, som i **björn: /kinaschack gå-med**.
    Skriver du bara ett drag görs det av den som står på tur. Tryck på en [knapp] genom att skriva dess text.
    Tabb fyller i ett drag, och **c5?** visar vart pjäsen kan gå.
    Skriv **hjälp** för alla kommandon och **sluta** för att gå. Partiet sparas.
    For English, type: **/kinaschack settings language:en**
terminal-player = Spelare
terminal-private = (bara för { $name })
terminal-file = Sparad: { $path }
terminal-file-failed = Kunde inte spara { $path }: { $reason }
terminal-unknown-command = Det finns inget kommando { $text }. Skriv **hjälp** för att se alla.
terminal-unknown-option = { $text } hör inte till det kommandot. Det tar: { $options }
terminal-no-options = Det kommandot tar inga tillval.
terminal-unknown-button = Det finns ingen knapp { $text } att trycka på.
terminal-no-suggestion = Inget drag börjar så.
terminal-in = om { $time }
terminal-now = strax
terminal-link = Skriv **tråd { $game }** för att gå dit.
terminal-threads = Byt tråd med **tråd** och dess nummer.
    {"**0**"} Kanalen
terminal-thread = **{ $game }** { $name }{ $live ->
    [yes] {""}
   *[no] {" "}(slut)
    }
terminal-in-channel = Nu är du i kanalen.
