### German, model-written. en.ftl describes the variables.

code = de

## Numbers

decimal-mark = ,
group-mark = .
separator = { "; " }
percent = { $value } %
interval = { $low } bis { $high }
labelled = { $name }: { $text }
unit-after-value = { "\u00A0" }{ $name }
unit-after-title = { " " }({ $name })

## Observations

noun = { $noun ->
    [own] { $one }
    [point] Punkt
    [toss] Wurf
    [count] Zählung
    [measurement] Messung
   *[observation] Beobachtung
}
nouns = { $noun ->
    [own] { $many }
    [point] Punkte
    [toss] Würfe
    [count] Zählungen
    [measurement] Messungen
   *[observation] Beobachtungen
}
counted = { $n ->
    [one] { $count } { noun }
   *[other] { $count } { nouns }
}
# The dative of a user's own noun is unknown.
after = { $noun ->
    [own] für { counted }
    [point] für { counted }
    [toss] { $n ->
        [one] nach { counted }
       *[other] nach { $count } Würfen
    }
   *[other] nach { counted }
}
outcome-heads = Kopf
outcome-tails = Zahl
outcome-yes = ja
outcome-no = nein
outcome-true = wahr
outcome-false = falsch
outcome-success = Erfolg
outcome-failure = Misserfolg
outcome-other = andere
outcome-not = nicht { $name }
letter-heads = K
letter-tails = Z
tally-successes = { $count } { $kind ->
    [toss] Kopf
   *[observation] { $success }
}
tally-failures = { $count } { $kind ->
    [toss] Zahl
   *[observation] { $failure }
}
tally-outcomes = { $successes }, { $failures }
tally-mean = { counted }, Mittelwert { $mean }{ $unit }
tally-none = noch keine Daten
order-simulated = { $tally } (Reihenfolge simuliert)
seen = { nouns } bisher
seen-log = { seen } (logarithmisch)
data = Daten
data-below = ← { $count } darunter
data-in-view = { $count } im Bild
data-above = { $count } darüber →

## Models and the parameter

model-number = Modell { $number }
model-lone = Das Modell
model-number-inline = Modell { $number }
prior = a priori
posterior = a posteriori
previous-observation = einen Schritt zuvor
previous-step = voriger Schritt
previous-panel = voriges Bild
ruled-out = ausgeschlossen
ruled-out-logarithm = −∞, { ruled-out }
distribution-beta = Beta
distribution-gamma = Gamma
distribution-normal = N
distribution-uniform = gleichverteilt
distribution-triangle = Dreieck
distribution-lognormal = Lognormal
distribution-cauchy = Cauchy
distribution-student = t
belief-values = { $n ->
    [one] { $count } Wert
   *[other] { $count } Werte
}
belief-mixture = Mischung aus { $count }
belief-atom = { $weight } bei { $value }
belief-cut = { $name } von { $low } bis { $high }
belief-about = etwa { $center } ± { $spread }
belief-pieces = { $count } Teile
density-and-probability = Dichte (links), Wahrsch. (rechts)
answer-prior = { prior } { $value }
mark = { $name } = { $value }{ $unit }
density = Dichte
probability = Wahrscheinlichkeit
quantity = { $named ->
    [own] { $quantity }
    [column] { $kind ->
        [observation] Wahrscheinlichkeit für { $success } ({ $quantity })
       *[other] Mittelwert von { $quantity }
    }
   *[usual] { $kind ->
        [count] { $noun ->
            [own] mittlere Anzahl je { $one }
           *[other] mittlere Anzahl
        }
        [measurement] Erwartungswert der Messungen
       *[toss] Wahrscheinlichkeit für { $success }
    }
}
parameter-title = { $symbol }, { quantity }{ $in-unit }{ $kind ->
    [measurement] ; σ = { $sigma }{ $unit }
   *[other] { "" }
}
prediction = { $kind ->
    [count] E[nächste]
    [measurement] E[nächste]
   *[toss] P({ $success })
}
interval-key = { $level }-Intervall
truth = wahres { $symbol }
truth-short = wahr
truth-value = { truth } = { $value }{ $unit }
zoomed = Ausschnitt aus{ "  " }{ $low }

## Descriptions

description = Die Abbildung zeigt { $about }.
description-subject = Die Daten sind { counted }, und der Parameter ist { parameter-title }
description-animated = Animation. Letztes Bild: { $description }

## posterior

posterior-about = die A-posteriori-Dichte jedes Modells, während die Daten eintreffen
posterior-heading = { $n ->
    [0] A-priori-Verteilung, noch ohne Daten
   *[other] A-posteriori-Verteilung { after }
}
posterior-hidden-heading = A-priori-Verteilung und { counted }
posterior-intervals = { $title } (Striche: { $level }-Intervalle)
posterior-regions = { $title } (Striche: { $level }-HPD-Bereiche)

## evidence

evidence-about = die Log-Evidenz jedes Modells neben seinem Bayes-Faktor auf der Skala von Jeffreys
evidence-heading = Log-Evidenz jedes Modells
evidence-after = { $value } nach { $count }
evidence-axis = log₁₀ p(D | Modell)
evidence-first = Anfang: { counted }
evidence-all = Alle { counted }

## bayes-factor

bayes-factor-about = logarithmierte Bayes-Faktoren gegenüber einem Modell, auf der Skala von Jeffreys
bayes-factor-heading = Bayes-Faktoren
bayes-factor-axis = log₁₀ Bayes-Faktor
bayes-factor-short = log₁₀ B
bayes-factor-each = Jedes Modell gegen { $model }
bayes-factor-each-log = { bayes-factor-each }, jenseits von ±2 logarithmisch
odds = { $value } zu 1
odds-for = { $odds } dafür
odds-against = { $odds } dagegen
verdict = { $odds } für { $winner }
verdict-over = { $odds } für { $winner } gegenüber { $loser }
verdict-tie = 1 zu 1: unentschieden
verdict-ruled-out = { $loser } ist ausgeschlossen
bayes-factor-up = ↑ gegen { $model }
bayes-factor-down = ↓ für { $model }
band-slight = kaum der Rede wert
band-slight-short = schwach
band-substantial = substanziell
band-strong = stark
band-decisive = entscheidend

## models

models-about = die A-posteriori-Wahrscheinlichkeit jedes Modells, jetzt und bisher
models-heading = Modellwahrscheinlichkeiten { after }
models-axis = P(Modell | Daten)
models-axis-short = P(M | D)
models-bars = Modell
models-bars-numbered = Modell, wie in der Legende

## prediction

prediction-about = die Vorhersage jedes Modells mit ihrem Kredibilitätsband, neben der Maximum-Likelihood-Schätzung
prediction-heading = Vorhersage { after }
prediction-axis = { $named ->
    [usual] { $kind ->
        [count] Erwartung je { noun }
        [measurement] Erwartung je { noun }
       *[toss] P({ $success } beim nächsten Mal)
    }
   *[other] { quantity }
}{ $in-unit }
prediction-bands = Bänder: { $level }-Kredibilitätsintervalle für { $symbol }
prediction-bands-short = Bänder: { $level }-Intervalle
prediction-bars = Balken: { $level }-Kredibilitätsintervalle
prediction-likelihood = ML-Schätzung
prediction-average = Modellmittel

## update

update-about = je Modell ein Bild mit A-priori-Verteilung, normierter Likelihood und A-posteriori-Verteilung
update-heading = Satz von Bayes { after }
update-likelihood = Likelihood, auf Fläche 1 normiert

## predictive

predictive-about = die Verteilung jedes Modells für die nächsten Beobachtungen, neben der Plug-in-Verteilung
predictive-heading = { $n ->
    [0] Prädiktive Verteilung, noch ohne Daten
   *[other] Prädiktive Verteilung { after }
}
predictive-prior = a priori prädiktiv
predictive-posterior = a posteriori prädiktiv
predictive-plug-in = { $kind ->
    [count] Poissonverteilung
    [measurement] Normalverteilung
   *[toss] Binomialverteilung
} mit ML-Schätzung
predictive-off-the-top = über dem Bild
predictive-observed = beobachtet: { $value }
predictive-panel-lone = A priori { $prior }
predictive-panel = { $model }, a priori { $prior }
predictive-axis = { $kind ->
    [count] { $n ->
        [one] nächster Wert je { noun }
       *[other] Summe für die nächsten { counted }
    }
    [measurement] { $n ->
        [one] nächster Wert je { noun }{ $in-unit }
       *[other] Mittelwert für die nächsten { counted }{ $in-unit }
    }
   *[toss] { $n ->
        [one] Anzahl { $success } beim nächsten Mal
       *[other] Anzahl { $success } für die nächsten { counted }
    }
}
predictive-moments = Prognose: Mittel { $mean }; SD { $sd }

## occam

occam-about = die Log-Evidenz jedes Modells, zerlegt in Fehlanpassung und Komplexität
occam-heading = Ockhams Rasiermesser { after }
occam-misfit = Fehlanpassung
occam-complexity = Komplexität
occam-misfit-key = Fehlanpassung: Abstand zur besten Anpassung
occam-complexity-key = Komplexität: KL(a posteriori ‖ a priori)
occam-identity = ln p(D) = beste Anpassung ({ $value }) − Fehlanpassung − Komplexität
occam-axis = nat unter der besten Anpassung
occam-model = { $model }: Fehlanpassung { $misfit } und Komplexität { $complexity } nat, Log-Evidenz { $nats } nat oder { $log } in log₁₀
nats = nat

## filmstrip

filmstrip-about = die A-posteriori-Verteilungen einiger Schritte nebeneinander
filmstrip-heading = A-posteriori-Verteilung, Schritt für Schritt

## dashboard

dashboard-about = A-posteriori-Verteilungen, Bayes-Faktoren und Modellwahrscheinlichkeiten auf einer Folie

## kl

kl-about = die KL-Divergenz zweier Verteilungen, während sich eine bewegt
kl-heading-mean = KL-Divergenz, während Q an P vorbeizieht
kl-heading-spread = KL-Divergenz, während sich die Streuung von Q ändert
kl-heading-both = KL-Divergenz, während Q Lage und Streuung ändert
kl-status = { $divergences } { nats }
kl-axis = Divergenz in nat
kl-spread = σ von Q
kl-spread-and-mean = σ von Q; Mittelwert von { $from } bis { $to }
kl-second-panel = zweites Bild
kl-center = Mittelwert von Q
kl-minimum = Minimum
kl-right-axis = beim Mittelwert von Q, rechte Achse

## prior

prior-about = jede A-priori-Verteilung mit Mittelwert und Intervall
prior-heading = { $n ->
    [one] Die A-priori-Verteilung
   *[other] Die A-priori-Verteilungen
}

## sensitivity

sensitivity-about = was dieselben Daten ergeben, wenn die A-priori-Verteilung immer enger wird
sensitivity-heading = Wie stark wirkt das Vorwissen?
sensitivity-axis = Stärke a priori ({ nouns })
sensitivity-factor = Bayes-Faktor
sensitivity-against = { $model } gegen { $rival }
sensitivity-value = { $value } bei Stärke { $strength }

## metropolis

metropolis-about = eine Metropolis-Kette, deren Besuche die A-posteriori-Verteilung nachbilden
metropolis-heading = Metropolis nach { $n ->
    [one] { $count } Schritt
   *[other] { $count } Schritten
}
metropolis-rate = { $share } angenommen
metropolis-axis = letzte Schritte
metropolis-visits = bisherige Besuche
metropolis-proposal = Vorschlag
metropolis-chance = Chance { $value }
metropolis-accepted = angenommen
metropolis-rejected = abgelehnt

## Groups

groups = { $count } Gruppen
group = Gruppe
group-successes = { $successes } von { $count } { $success }
model-separate = getrennte { $symbol }
model-shared = gemeinsames { $symbol }
prior-of-each = je { $prior }
prior-of-groups = Verteilungen der Gruppen

## difference

difference-about = die A-posteriori-Verteilung jeder Gruppe und die Wahrscheinlichkeit, dass sie am höchsten liegt
difference-heading = { $first } gegen { $second } { after }
difference-heading-groups = Die Gruppen { after }
difference-axis = Δ = { $first } − { $second }{ $in-unit }
difference-higher = { $name } liegt höher
difference-tie = gleich
difference-highest = P(höchstes { $symbol })
difference-factor = log₁₀ Bayes-Faktor, eigenes gegen gemeinsames

## bandit

bandit-about = Thompson-Sampling, das den Arm mit der höchsten Ziehung aus seiner A-posteriori-Verteilung wählt
bandit-heading = Thompson-Sampling { after }
bandit-pull = Zug
bandit-pulls = Züge
bandit-win = gewonnen
bandit-loss = verloren
bandit-quantity = Gewinnchance
bandit-draw = Ziehung
bandit-chosen = höchste Ziehung: gespielt
bandit-regret = Regret
bandit-thompson = Thompson
bandit-random = zufällig

## Several parameters

categories = { $count } Kategorien
category-count = { $count } { $name }
color-names = rot, orange, gelb, grün, blau, rosa
share-title = { $named ->
    [own] { $quantity }
   *[usual] Anteil
}
description-data = Die Daten sind { counted }
distribution-normal-gamma = NG
distribution-dirichlet = Dirichlet
shares-equal = gleiche Anteile
shares-fixed = feste Anteile
curve-line = Gerade
curve-polynomial = Grad { $count }
curve-bumps = { $n ->
    [one] { $count } Glocke
   *[other] { $count } Glocken
}
intercept = Achsenabschnitt
slope = Steigung
bands-prior = { prior }, { $level }

## regression

regression-about = die Punkte und die Kurven, die jedes Modell für plausibel hält
regression-heading = { $n ->
    [0] Regression, noch ohne Daten
   *[other] Regression { after }
}
regression-noise = σ = { $sigma }{ $unit }
regression-axis = { $name }{ $in-unit }
regression-mean = Mittelwert
regression-draws = Ziehungen
regression-band = neue { nouns }, { $level }
regression-thinned = { $shown } von { $count } gezeigt

## joint

joint-about = eine A-posteriori-Verteilung mehrerer Parameter neben ihren Randverteilungen
joint-corner = nur { $name }
joint-spread = σ, Standardabweichung{ $in-unit }
joint-mean = { $symbol }, { quantity }{ $in-unit }
joint-flat = alles gleich wahrscheinlich

## The player

player = Wiedergabe
player-play = Abspielen
player-pause = Anhalten
player-back = Voriges Bild
player-forward = Nächstes Bild
player-frame = Bild
player-full-screen = Vollbild
player-keys = ← → Schritt · Leertaste Start · F Vollbild
player-speed = Tempo

## Tables

table-sum = Summe { $value }{ $kind ->
    [measurement] ; σ = { $sigma }{ $unit }
   *[other] { "" }
}
table-total = Summe
table-mean = Mittelwert
table-median = Median
table-mode = Modus
table-sd = SD
table-hdi = { $level }-HPD-Intervall
table-evidence = log₁₀ Evidenz
table-accuracy = Anpassung (nat)
table-complexity = Komplexität (nat)
table-bayes-factor = { bayes-factor-axis }
table-reading = Evidenz nach Jeffreys
table-likelihood = { prediction } nach Maximum Likelihood
table-average = { prediction } über die Modelle gemittelt
reading-best = höchste Evidenz
reading-tie = gleichauf mit { $model }
reading-weaker = { $strength }, für { $model } gegenüber diesem
reading-ruled-out = durch die Daten ausgeschlossen
