### French, model-written. en.ftl describes the variables.

code = fr

## Numbers

decimal-mark = ,
group-mark = { "\u202F" }
separator = { "\u202F; " }
percent = { $value } %
interval = { $low } à { $high }
labelled = { $name } : { $text }
unit-after-value = { "\u00A0" }{ $name }
unit-after-title = { " " }({ $name })

## Observations

noun = { $noun ->
    [own] { $one }
    [point] point
    [toss] lancer
    [count] comptage
    [measurement] mesure
   *[observation] observation
}
nouns = { $noun ->
    [own] { $many }
    [point] points
    [toss] lancers
    [count] comptages
    [measurement] mesures
   *[observation] observations
}
counted = { $n ->
    [one] { $count } { noun }
   *[other] { $count } { nouns }
}
after = après { counted }
outcome-heads = pile
outcome-tails = face
outcome-yes = oui
outcome-no = non
outcome-true = vrai
outcome-false = faux
outcome-success = succès
outcome-failure = échec
outcome-other = autres
outcome-not = non { $name }
letter-heads = P
letter-tails = F
tally-successes = { $count } { $kind ->
    [toss] { $n ->
        [one] pile
       *[other] piles
    }
   *[observation] { $success }
}
tally-failures = { $count } { $kind ->
    [toss] { $n ->
        [one] face
       *[other] faces
    }
   *[observation] { $failure }
}
tally-outcomes = { $successes }, { $failures }
tally-mean = { counted }, moyenne { $mean }{ $unit }
tally-none = pas encore de données
order-simulated = { $tally } (ordre simulé)
seen = { nouns } (nombre)
seen-log = { nouns } (nombre, échelle log)
data = données
data-below = ← { $count } en dessous
data-in-view = { $count } dans le cadre
data-above = { $count } au-dessus →

## Models and the parameter

model-number = Modèle { $number }
model-lone = Le modèle
model-number-inline = le modèle { $number }
prior = a priori
posterior = a posteriori
previous-observation = une étape avant
previous-step = étape précédente
previous-panel = panneau précédent
ruled-out = exclu
ruled-out-logarithm = −∞, { ruled-out }
distribution-beta = Bêta
distribution-gamma = Gamma
distribution-normal = N
distribution-uniform = uniforme
distribution-triangle = Triangulaire
distribution-lognormal = Log-normale
distribution-cauchy = Cauchy
distribution-student = t
belief-values = { $n ->
    [one] { $count } valeur
   *[other] { $count } valeurs
}
belief-mixture = mélange de { $count }
belief-atom = { $weight } en { $value }
belief-cut = { $name } de { $low } à { $high }
belief-about = environ { $center } ± { $spread }
belief-pieces = { $count } morceaux
density-and-probability = densité (gauche), probabilité (droite)
answer-prior = { prior } { $value }
mark = { $name } = { $value }{ $unit }
density = densité
probability = probabilité
quantity = { $named ->
    [own] { $quantity }
    [column] { $kind ->
        [observation] probabilité de « { $success } » ({ $quantity })
       *[other] { $quantity } en moyenne
    }
   *[usual] { $kind ->
        [count] { $noun ->
            [own] nombre moyen par { $one }
           *[other] nombre moyen
        }
        [measurement] moyenne des mesures
       *[toss] probabilité de « { $success } »
    }
}
parameter-title = { $symbol }, { quantity }{ $in-unit }{ $kind ->
    [measurement]  ; σ = { $sigma }{ $unit }
   *[other] { "" }
}
prediction = { $kind ->
    [count] E[suivante]
    [measurement] E[suivante]
   *[toss] P({ $success })
}
interval-key = intervalle à { $level }
truth = vrai { $symbol }
truth-short = vrai
truth-value = { truth } = { $value }{ $unit }
zoomed = zoom dans{ "  " }{ $low }

## Descriptions

description = La figure montre { $about }.
description-subject = Les données sont { counted }, et le paramètre est { parameter-title }
description-animated = Animation. Dernière image : { $description }

## posterior

posterior-about = la densité a posteriori de chaque modèle à mesure que les données arrivent
posterior-heading = { $n ->
    [0] Loi a priori, avant toute donnée
   *[other] Loi a posteriori { after }
}
posterior-hidden-heading = Loi a priori et { counted }
posterior-intervals = { $title } (segments : intervalles à { $level })
posterior-regions = { $title } (segments : régions HPD à { $level })

## evidence

evidence-about = la log-vraisemblance marginale de chaque modèle, à côté de son facteur de Bayes sur l'échelle de Jeffreys
evidence-heading = Log-vraisemblance marginale
evidence-after = { $value } après { $count }
evidence-axis = log₁₀ p(D | modèle)
evidence-first = Début : { counted }
evidence-all = Au total : { counted }

## bayes-factor

bayes-factor-about = les logarithmes des facteurs de Bayes par rapport à un modèle, sur l'échelle de Jeffreys
bayes-factor-heading = Facteurs de Bayes
bayes-factor-axis = log₁₀ facteur de Bayes
bayes-factor-short = log₁₀ B
bayes-factor-each = Chaque modèle contre { $model }
bayes-factor-each-log = { bayes-factor-each }, échelle log au-delà de ±2
odds = { $value } contre 1
odds-for = { $odds }, favorable
odds-against = { $odds }, défavorable
verdict = { $odds } pour { $winner }
verdict-over = { $odds } pour { $winner } devant { $loser }
verdict-tie = 1 contre 1 : égalité
verdict-ruled-out = Les données excluent { $loser }
bayes-factor-up = ↑ contre { $model }
bayes-factor-down = ↓ pour { $model }
band-slight = négligeable
band-slight-short = faible
band-substantial = substantielle
band-strong = forte
band-decisive = décisive

## models

models-about = la probabilité a posteriori de chaque modèle, maintenant et jusqu'ici
models-heading = Probabilité des modèles { after }
models-axis = P(modèle | données)
models-axis-short = P(M | D)
models-bars = modèle
models-bars-numbered = modèle, selon la légende

## prediction

prediction-about = la prévision de chaque modèle avec sa bande de crédibilité, à côté du maximum de vraisemblance
prediction-heading = Prévision { after }
prediction-axis = { $named ->
    [usual] { $kind ->
        [count] valeur attendue par { noun }
        [measurement] valeur attendue par { noun }
       *[toss] P({ $success } la prochaine fois)
    }
   *[other] { quantity }
}{ $in-unit }
prediction-bands = Bandes : intervalles de crédibilité à { $level } pour { $symbol }
prediction-bands-short = Bandes : intervalles à { $level }
prediction-bars = Barres : intervalles de crédibilité à { $level }
prediction-likelihood = max. de vraisemblance
prediction-average = moyenne des modèles

## update

update-about = un panneau par modèle avec sa loi a priori, la vraisemblance normalisée et sa loi a posteriori
update-heading = Théorème de Bayes { after }
update-likelihood = vraisemblance, d'aire 1

## predictive

predictive-about = la loi de chaque modèle pour les prochaines observations, à côté de celle qui remplace le paramètre par son estimation
predictive-heading = { $n ->
    [0] Loi prédictive, avant toute donnée
   *[other] Loi prédictive { after }
}
predictive-prior = prédictive a priori
predictive-posterior = prédictive a posteriori
predictive-plug-in = loi { $kind ->
    [count] de Poisson
    [measurement] normale
   *[toss] binomiale
} au maximum de vraisemblance
predictive-off-the-top = hors échelle
predictive-observed = observé : { $value }
predictive-panel-lone = A priori { $prior }
predictive-panel = { $model }, a priori { $prior }
predictive-axis = { $kind ->
    [count] { $n ->
        [one] valeur pour { counted } de plus
       *[other] total sur { counted } de plus
    }
    [measurement] { $n ->
        [one] valeur pour { counted } de plus{ $in-unit }
       *[other] moyenne sur { counted } de plus{ $in-unit }
    }
   *[toss] { $n ->
        [one] { $success } pour { counted } de plus
       *[other] nombre de « { $success } » sur { counted } de plus
    }
}
predictive-moments = prévision : moyenne { $mean } ; écart type { $sd }

## occam

occam-about = la log-vraisemblance marginale de chaque modèle, décomposée en défaut d'ajustement et complexité
occam-heading = Rasoir d'Ockham { after }
occam-misfit = écart
occam-complexity = complexité
occam-misfit-key = écart : distance au meilleur ajustement
occam-complexity-key = complexité : KL(a posteriori ‖ a priori)
occam-identity = ln p(D) = meilleur ajustement ({ $value }) − écart − complexité
occam-axis = nats sous le meilleur ajustement
occam-model = { $model } : écart de { $misfit } et complexité de { $complexity } nats, log-vraisemblance marginale de { $nats } nats ou { $log } en log₁₀
nats = nats

## filmstrip

filmstrip-about = les lois a posteriori à quelques étapes, côte à côte
filmstrip-heading = La loi a posteriori, pas à pas

## dashboard

dashboard-about = les lois a posteriori, les facteurs de Bayes et la probabilité des modèles sur une diapositive

## kl

kl-about = la divergence de KL entre deux lois dont l'une se déplace
kl-heading-mean = Divergence de KL quand Q passe devant P
kl-heading-spread = Divergence de KL quand la dispersion de Q varie
kl-heading-both = Divergence de KL quand Q se déplace et change de dispersion
kl-status = { $divergences } { nats }
kl-axis = divergence, nats
kl-spread = σ de Q
kl-spread-and-mean = σ de Q ; sa moyenne va de { $from } à { $to }
kl-second-panel = second panneau
kl-center = moyenne de Q
kl-minimum = minimum
kl-right-axis = à la moyenne de Q, axe de droite

## prior

prior-about = chaque loi a priori, avec sa moyenne et son intervalle
prior-heading = { $n ->
    [one] La loi a priori
   *[other] Les lois a priori
}

## sensitivity

sensitivity-about = ce que donnent les mêmes données quand la loi a priori passe de vague à ferme
sensitivity-heading = Quel est le poids de la loi a priori ?
sensitivity-axis = force a priori, en { nouns }
sensitivity-factor = facteur de Bayes
sensitivity-against = { $model } contre { $rival }
sensitivity-value = { $value } pour une force de { $strength }

## metropolis

metropolis-about = une chaîne de Metropolis, dont les visites dessinent la loi a posteriori
metropolis-heading = Metropolis après { $n ->
    [one] { $count } pas
   *[other] { $count } pas
}
metropolis-rate = { $share } acceptées
metropolis-axis = derniers pas
metropolis-visits = visites jusqu'ici
metropolis-proposal = proposition
metropolis-chance = probabilité { $value }
metropolis-accepted = acceptée
metropolis-rejected = rejetée

## Groups

groups = { $count } groupes
group = groupe
group-successes = { $successes } sur { $count } { $success }
model-separate = { $symbol } distincts
model-shared = { $symbol } commun
prior-of-each = { $prior } chacun
prior-of-groups = celles des groupes

## difference

difference-about = la loi a posteriori de chaque groupe et la probabilité qu’il soit le plus élevé
difference-heading = { $first } contre { $second } { after }
difference-heading-groups = Les groupes { after }
difference-axis = Δ = { $first } − { $second }{ $in-unit }
difference-higher = { $name } est plus élevé
difference-tie = égalité
difference-highest = P({ $symbol } le plus élevé)
difference-factor = log₁₀ facteur de Bayes, propre contre commun

## bandit

bandit-about = l’échantillonnage de Thompson, qui choisit le bras dont le tirage a posteriori est le plus élevé
bandit-heading = Échantillonnage de Thompson { after }
bandit-pull = essai
bandit-pulls = essais
bandit-win = gagné
bandit-loss = perdu
bandit-quantity = probabilité de gain
bandit-draw = tirage
bandit-chosen = le plus élevé : joué
bandit-regret = regret
bandit-thompson = Thompson
bandit-random = au hasard

## Several parameters

categories = { $count } catégories
category-count = { $count } { $name }
color-names = rouge, orange, jaune, vert, bleu, rose
share-title = { $named ->
    [own] { $quantity }
   *[usual] proportion
}
description-data = Les données sont { counted }
distribution-normal-gamma = NG
distribution-dirichlet = Dirichlet
shares-equal = proportions égales
shares-fixed = proportions fixes
curve-line = droite
curve-polynomial = degré { $count }
curve-bumps = { $n ->
    [one] { $count } cloche
   *[other] { $count } cloches
}
intercept = ordonnée à l’origine
slope = pente
bands-prior = { prior }, { $level }

## regression

regression-about = les points et les courbes que chaque modèle juge plausibles
regression-heading = { $n ->
    [0] Régression, avant toute donnée
   *[other] Régression { after }
}
regression-noise = σ = { $sigma }{ $unit }
regression-axis = { $name }{ $in-unit }
regression-mean = moyenne
regression-draws = tirages
regression-band = { $level } des futures données
regression-thinned = { $shown } sur { $count } tracés

## joint

joint-about = une loi a posteriori de plusieurs paramètres, à côté de leurs marginales
joint-corner = tout { $name }
joint-spread = σ, écart type{ $in-unit }
joint-mean = { $symbol }, { quantity }{ $in-unit }
joint-flat = tout est équiprobable

## The player

player = Lecteur
player-play = Lire
player-pause = Mettre en pause
player-back = Image précédente
player-forward = Image suivante
player-frame = Image
player-full-screen = Plein écran
player-keys = ← → étape · Espace lecture · F plein écran
player-speed = Vitesse

## Tables

table-sum = somme { $value }{ $kind ->
    [measurement]  ; σ = { $sigma }{ $unit }
   *[other] { "" }
}
table-total = somme
table-mean = moyenne
table-median = médiane
table-mode = mode
table-sd = écart type
table-hdi = HPD à { $level }
table-evidence = log₁₀ vraisemblance marginale
table-accuracy = ajustement (nats)
table-complexity = complexité (nats)
table-bayes-factor = { bayes-factor-axis }
table-reading = preuve selon Jeffreys
table-likelihood = { prediction } par maximum de vraisemblance
table-average = { prediction } en moyenne sur les modèles
reading-best = le mieux étayé
reading-tie = à égalité avec { $model }
reading-weaker = { $strength }, pour { $model } devant celui-ci
reading-ruled-out = exclu par les données
