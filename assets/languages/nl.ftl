### Dutch, model-written. en.ftl describes the variables.

code = nl

## Numbers

decimal-mark = ,
group-mark = .
separator = { "; " }
percent = { $value }%
interval = { $low } tot { $high }
labelled = { $name }: { $text }
unit-after-value = { "\u00A0" }{ $name }
unit-after-title = { " " }({ $name })

## Observations

noun = { $noun ->
    [own] { $one }
    [point] punt
    [toss] worp
    [count] telling
    [measurement] meting
   *[observation] waarneming
}
nouns = { $noun ->
    [own] { $many }
    [point] punten
    [toss] worpen
    [count] tellingen
    [measurement] metingen
   *[observation] waarnemingen
}
counted = { $n ->
    [one] { $count } { noun }
   *[other] { $count } { nouns }
}
after = na { counted }
outcome-heads = kop
outcome-tails = munt
outcome-yes = ja
outcome-no = nee
outcome-true = waar
outcome-false = onwaar
outcome-success = succes
outcome-failure = mislukking
outcome-other = overige
outcome-not = niet { $name }
letter-heads = K
letter-tails = M
tally-successes = { $count } { $kind ->
    [toss] keer kop
   *[observation] { $success }
}
tally-failures = { $count } { $kind ->
    [toss] keer munt
   *[observation] { $failure }
}
tally-outcomes = { $successes }, { $failures }
tally-mean = { counted }, gemiddelde { $mean }{ $unit }
tally-none = nog geen data
order-simulated = { $tally } (volgorde gesimuleerd)
seen = aantal { nouns }
seen-log = { seen } (logaritmisch)
data = data
data-below = ← { $count } lager
data-in-view = { $count } in beeld
data-above = { $count } hoger →

## Models and the parameter

model-number = Model { $number }
model-lone = Het model
model-number-inline = model { $number }
prior = prior
posterior = posterior
previous-observation = één { noun } eerder
previous-step = vorige stap
previous-panel = vorig paneel
ruled-out = uitgesloten
ruled-out-logarithm = −∞, { ruled-out }
distribution-beta = Beta
distribution-gamma = Gamma
distribution-normal = N
distribution-uniform = uniform
distribution-triangle = Driehoek
distribution-lognormal = Lognormaal
distribution-cauchy = Cauchy
distribution-student = t
belief-values = { $n ->
    [one] { $count } waarde
   *[other] { $count } waarden
}
belief-mixture = mengsel van { $count }
belief-atom = { $weight } op { $value }
belief-cut = { $name } van { $low } tot { $high }
belief-about = ongeveer { $center } ± { $spread }
belief-pieces = { $count } delen
density-and-probability = dichtheid (links), kans (rechts)
answer-prior = { prior } { $value }
mark = { $name } = { $value }{ $unit }
density = dichtheid
probability = kans
quantity = { $named ->
    [own] { $quantity }
    [column] { $kind ->
        [observation] kans op { $success } ({ $quantity })
       *[other] gemiddelde van { $quantity }
    }
   *[usual] { $kind ->
        [count] { $noun ->
            [own] gemiddeld aantal per { $one }
           *[other] gemiddeld aantal
        }
        [measurement] gemiddelde van de metingen
       *[toss] kans op { $success }
    }
}
parameter-title = { $symbol }, { quantity }{ $in-unit }{ $kind ->
    [measurement] ; σ = { $sigma }{ $unit }
   *[other] { "" }
}
prediction = { $kind ->
    [count] E[volgende]
    [measurement] E[volgende]
   *[toss] P({ $success })
}
interval-key = { $level }-interval
truth = ware { $symbol }
truth-short = waar
truth-value = { truth } = { $value }{ $unit }
zoomed = uitsnede uit{ "  " }{ $low }

## Descriptions

description = De figuur toont { $about }.
description-subject = De data zijn { counted }, en de parameter is { parameter-title }
description-animated = Animatie. Laatste beeld: { $description }

## posterior

posterior-about = de a-posteriori-dichtheid van elk model terwijl de data binnenkomen
posterior-heading = { $n ->
    [0] Prior, nog zonder data
   *[other] Posterior { after }
}
posterior-hidden-heading = De prior en { counted }
posterior-intervals = { $title } (lijnen: { $level }-intervallen)
posterior-regions = { $title } (lijnen: { $level }-HPD-gebieden)

## evidence

evidence-about = de log-evidentie van elk model, naast zijn Bayes-factor op de schaal van Jeffreys
evidence-heading = Log-evidentie van elk model
evidence-after = { $value } na { $count }
evidence-axis = log₁₀ p(D | model)
evidence-first = Eerste { counted }
evidence-all = Alle { counted }

## bayes-factor

bayes-factor-about = de logaritme van de Bayes-factoren ten opzichte van één model, op de schaal van Jeffreys
bayes-factor-heading = Bayes-factoren
bayes-factor-axis = log₁₀ Bayes-factor
bayes-factor-short = log₁₀ B
bayes-factor-each = Elk model tegen { $model }
bayes-factor-each-log = { bayes-factor-each }, logaritmisch voorbij ±2
odds = { $value } tegen 1
odds-for = { $odds } in het voordeel
odds-against = { $odds } in het nadeel
verdict = { $odds } voor { $winner }
verdict-over = { $odds } voor { $winner } boven { $loser }
verdict-tie = 1 tegen 1: gelijk
verdict-ruled-out = { $loser } is uitgesloten
bayes-factor-up = ↑ tegen { $model }
bayes-factor-down = ↓ voor { $model }
band-slight = niet het noemen waard
band-slight-short = zwak
band-substantial = substantieel
band-strong = sterk
band-decisive = beslissend

## models

models-about = de a-posteriori-kans van elk model, nu en tot nu toe
models-heading = Modelkansen { after }
models-axis = P(model | data)
models-axis-short = P(M | D)
models-bars = model
models-bars-numbered = model, als in de legenda

## prediction

prediction-about = de voorspelling van elk model met haar geloofwaardigheidsband, naast de meest aannemelijke schatting
prediction-heading = Voorspelling { after }
prediction-axis = { $named ->
    [usual] { $kind ->
        [count] verwachting per { noun }
        [measurement] verwachting per { noun }
       *[toss] P(volgende is { $success })
    }
   *[other] { quantity }
}{ $in-unit }
prediction-bands = Banden: { $level }-geloofwaardigheidsintervallen voor { $symbol }
prediction-bands-short = Banden: { $level }-intervallen
prediction-bars = Balken: { $level }-geloofwaardigheidsintervallen
prediction-likelihood = ML-schatting
prediction-average = modelgemiddelde

## update

update-about = per model een paneel met de prior, de geschaalde aannemelijkheid en de posterior
update-heading = Regel van Bayes { after }
update-likelihood = aannemelijkheid, met oppervlakte 1

## predictive

predictive-about = de verdeling van elk model voor de volgende waarnemingen, naast de plug-in-verdeling
predictive-heading = { $n ->
    [0] Voorspellende verdeling, nog zonder data
   *[other] Voorspellende verdeling { after }
}
predictive-prior = voorspellend, a priori
predictive-posterior = voorspellend, a posteriori
predictive-plug-in = { $kind ->
    [count] Poisson
    [measurement] normaal
   *[toss] binomiaal
} met de ML-schatting
predictive-off-the-top = boven het beeld
predictive-observed = waargenomen: { $value }
predictive-panel-lone = Prior { $prior }
predictive-panel = { $model }, prior { $prior }
predictive-axis = { $kind ->
    [count] { $n ->
        [one] volgende { noun }
       *[other] totaal van de volgende { counted }
    }
    [measurement] { $n ->
        [one] volgende { noun }{ $in-unit }
       *[other] gemiddelde van de volgende { counted }{ $in-unit }
    }
   *[toss] { $n ->
        [one] { $success } bij nog één { noun }
       *[other] aantal keer { $success } bij de volgende { counted }
    }
}
predictive-moments = voorspeld: gemiddelde { $mean }; sd { $sd }

## occam

occam-about = de log-evidentie van elk model, gesplitst in afwijking en complexiteit
occam-heading = Ockhams scheermes { after }
occam-misfit = afwijking
occam-complexity = complexiteit
occam-misfit-key = afwijking: afstand tot de beste passing
occam-complexity-key = complexiteit: KL(posterior ‖ prior)
occam-identity = ln p(D) = beste passing ({ $value }) − afwijking − complexiteit
occam-axis = nats onder de beste passing
occam-model = { $model }: afwijking { $misfit } en complexiteit { $complexity } nats, log-evidentie { $nats } nats of { $log } in log₁₀
nats = nats

## filmstrip

filmstrip-about = de posteriors bij enkele stappen, naast elkaar
filmstrip-heading = De posterior, stap voor stap

## dashboard

dashboard-about = de posteriors, Bayes-factoren en modelkansen op één dia

## kl

kl-about = de KL-divergentie tussen twee verdelingen terwijl er één beweegt
kl-heading-mean = KL-divergentie terwijl Q langs P schuift
kl-heading-spread = KL-divergentie terwijl de spreiding van Q verandert
kl-heading-both = KL-divergentie terwijl Q schuift en van spreiding verandert
kl-status = { $divergences } { nats }
kl-axis = divergentie, nats
kl-spread = σ van Q
kl-spread-and-mean = σ van Q; gemiddelde van { $from } tot { $to }
kl-second-panel = tweede paneel
kl-center = gemiddelde van Q
kl-minimum = minimum
kl-right-axis = bij het gemiddelde van Q, rechteras

## prior

prior-about = elke prior, met gemiddelde en interval
prior-heading = { $n ->
    [one] De prior
   *[other] De priors
}

## sensitivity

sensitivity-about = wat dezelfde data opleveren als de prior van vaag naar stellig gaat
sensitivity-heading = Hoeveel maakt de prior uit?
sensitivity-axis = sterkte van de prior, in { nouns }
sensitivity-factor = Bayes-factor
sensitivity-against = { $model } tegen { $rival }
sensitivity-value = { $value } bij sterkte { $strength }

## metropolis

metropolis-about = een Metropolis-keten, waarvan de bezoeken de posterior gaan vormen
metropolis-heading = Metropolis na { $n ->
    [one] { $count } stap
   *[other] { $count } stappen
}
metropolis-rate = { $share } aanvaard
metropolis-axis = laatste stappen
metropolis-visits = bezoeken tot nu
metropolis-proposal = voorstel
metropolis-chance = kans { $value }
metropolis-accepted = aanvaard
metropolis-rejected = verworpen

## Groups

groups = { $count } groepen
group = groep
group-successes = { $successes } van { $count } { $success }
model-separate = aparte { $symbol }
model-shared = gedeelde { $symbol }
prior-of-each = elk { $prior }
prior-of-groups = priors van de groepen

## difference

difference-about = de posterior van elke groep, en de kans dat die het hoogst is
difference-heading = { $first } tegen { $second } { after }
difference-heading-groups = De groepen { after }
difference-axis = Δ = { $first } − { $second }{ $in-unit }
difference-higher = { $name } is hoger
difference-tie = gelijk
difference-highest = P(hoogste { $symbol })
difference-factor = log₁₀ Bayesfactor, eigen tegen gedeeld

## bandit

bandit-about = Thompson-sampling, dat de arm kiest met de hoogste trekking uit zijn posterior
bandit-heading = Thompson-sampling { after }
bandit-pull = beurt
bandit-pulls = beurten
bandit-win = gewonnen
bandit-loss = verloren
bandit-quantity = winstkans
bandit-draw = trekking
bandit-chosen = hoogste trekking: gespeeld
bandit-regret = spijt
bandit-thompson = Thompson
bandit-random = willekeurig

## Several parameters

categories = { $count } categorieën
category-count = { $count } { $name }
color-names = rood, oranje, geel, groen, blauw, roze
share-title = { $named ->
    [own] { $quantity }
   *[usual] aandeel
}
description-data = De data zijn { counted }
distribution-normal-gamma = NG
distribution-dirichlet = Dirichlet
shares-equal = gelijke aandelen
shares-fixed = vaste aandelen
curve-line = lijn
curve-polynomial = graad { $count }
curve-bumps = { $n ->
    [one] { $count } klok
   *[other] { $count } klokken
}
intercept = intercept
slope = helling
bands-prior = { prior }, { $level }

## regression

regression-about = de punten, en de krommen die elk model aannemelijk vindt
regression-heading = { $n ->
    [0] Regressie, nog zonder data
   *[other] Regressie { after }
}
regression-noise = σ = { $sigma }{ $unit }
regression-axis = { $name }{ $in-unit }
regression-mean = gemiddelde
regression-draws = trekkingen
regression-band = { $level } van nieuwe { nouns }
regression-thinned = { $shown } van { $count } getoond

## joint

joint-about = een posterior van meer parameters, naast hun marginale verdelingen
joint-corner = alleen { $name }
joint-spread = σ, standaardafwijking{ $in-unit }
joint-mean = { $symbol }, { quantity }{ $in-unit }
joint-flat = alles even waarschijnlijk

## The player

player = Speler
player-play = Afspelen
player-pause = Pauzeren
player-back = Vorig beeld
player-forward = Volgend beeld
player-frame = Beeld
player-full-screen = Volledig scherm
player-keys = ← → stap · Spatie afspelen · F volledig scherm
player-speed = Snelheid

## Tables

table-sum = som { $value }{ $kind ->
    [measurement] ; σ = { $sigma }{ $unit }
   *[other] { "" }
}
table-total = som
table-mean = gemiddelde
table-median = mediaan
table-mode = modus
table-sd = sd
table-hdi = { $level }-HPD-interval
table-evidence = log₁₀ evidentie
table-accuracy = passing (nats)
table-complexity = complexiteit (nats)
table-bayes-factor = { bayes-factor-axis }
table-reading = bewijs volgens Jeffreys
table-likelihood = { prediction } bij maximale aannemelijkheid
table-average = { prediction } gemiddeld over de modellen
reading-best = hoogste evidentie
reading-tie = gelijk met { $model }
reading-weaker = { $strength }, voor { $model } boven dit model
reading-ruled-out = door de data uitgesloten
