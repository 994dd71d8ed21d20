### English, in Fluent's syntax: https://projectfluent.org/fluent/guide/
###
### Every entry may use:
###   $kind      toss, observation, count or measurement
###   $noun      the same, point in a regression, or own where the user gave $one and $many
###   $symbol    the parameter
###   $named     where $quantity comes from: own, column, or usual if there is none
###   $sigma     the standard deviation of a measurement, or ? where that is unknown
###   $success and $failure, the names of two outcomes
###   $unit and $in-unit, to put after a value and after a title; empty without a unit
### Where an entry speaks of a number of observations, $n chooses the plural and $count shows it.

# Chooses the plural rules.
code = en

## Numbers

decimal-mark = .
group-mark = ,
# Between numbers, as in Beta(1, 5).
separator = { ", " }
percent = { $value }%
interval = { $low } to { $high }
labelled = { $name }: { $text }
unit-after-value = { "\u00A0" }{ $name }
unit-after-title = { " " }({ $name })

## Observations

noun = { $noun ->
    [own] { $one }
    [point] point
    [toss] toss
    [count] count
    [measurement] measurement
   *[observation] observation
}
nouns = { $noun ->
    [own] { $many }
    [point] points
    [toss] tosses
    [count] counts
    [measurement] measurements
   *[observation] observations
}
counted = { $n ->
    [one] { $count } { noun }
   *[other] { $count } { nouns }
}
after = after { counted }
outcome-heads = heads
outcome-tails = tails
outcome-yes = yes
outcome-no = no
outcome-true = true
outcome-false = false
outcome-success = success
outcome-failure = failure
outcome-other = other
outcome-not = not { $name }
letter-heads = H
letter-tails = T

tally-successes = { $count } { $kind ->
    [toss] { $n ->
        [one] head
       *[other] heads
    }
   *[observation] { $success }
}
tally-failures = { $count } { $kind ->
    [toss] { $n ->
        [one] tail
       *[other] tails
    }
   *[observation] { $failure }
}
tally-outcomes = { $successes }, { $failures }
tally-mean = { counted }, mean { $mean }{ $unit }
tally-none = no data yet
order-simulated = { $tally } (order simulated)
seen = { nouns } seen
seen-log = { seen } (log scale)
data = data
data-below = ← { $count } below
data-in-view = { $count } in view
data-above = { $count } above →

## Models and the parameter

model-number = Model { $number }
model-lone = The model
model-number-inline = model { $number }
prior = prior
posterior = posterior
previous-observation = one { noun } ago
previous-step = previous step
previous-panel = previous panel
ruled-out = ruled out
ruled-out-logarithm = −∞, { ruled-out }
distribution-beta = Beta
distribution-gamma = Gamma
distribution-normal = N
distribution-uniform = uniform
distribution-triangle = Triangle
distribution-lognormal = Lognormal
distribution-cauchy = Cauchy
distribution-student = t
belief-values = { $n ->
    [one] { $count } value
   *[other] { $count } values
}
belief-mixture = mixture of { $count }
belief-atom = { $weight } at { $value }
belief-cut = { $name } from { $low } to { $high }
belief-about = about { $center } ± { $spread }
belief-pieces = { $count } pieces
density-and-probability = density (left), probability (right)
answer-prior = { prior } { $value }
mark = { $name } = { $value }{ $unit }
density = density
probability = probability
quantity = { $named ->
    [own] { $quantity }
    [column] { $kind ->
        [observation] probability of { $success } ({ $quantity })
       *[other] mean { $quantity }
    }
   *[usual] { $kind ->
        [count] { $noun ->
            [own] mean count per { $one }
           *[other] mean count
        }
        [measurement] mean of measurements
       *[toss] probability of { $success }
    }
}
parameter-title = { $symbol }, { quantity }{ $in-unit }{ $kind ->
    [measurement] ; σ = { $sigma }{ $unit }
   *[other] { "" }
}
prediction = { $kind ->
    [count] E[next]
    [measurement] E[next]
   *[toss] P({ $success })
}
interval-key = { $level } interval
truth = true { $symbol }
truth-short = truth
truth-value = { truth } = { $value }{ $unit }
zoomed = zoomed part of{ "  " }{ $low }

## Descriptions

description = The figure shows { $about }.
description-subject = The data are { counted }, and the parameter is { parameter-title }
description-animated = Animation. Last frame: { $description }

## posterior

posterior-about = each model's posterior density as the data come in
posterior-heading = { $n ->
    [0] Prior, before any data
   *[other] Posterior { after }
}
posterior-hidden-heading = The prior, and { counted }
posterior-intervals = { $title } (lines: { $level } intervals)
posterior-regions = { $title } (lines: { $level } highest density)

## evidence

evidence-about = each model's log-evidence, beside its Bayes factor on Jeffreys' scale
evidence-heading = Log-evidence of each model
evidence-after = { $value } after { $count }
evidence-axis = log₁₀ p(D | model)
evidence-first = First { counted }
evidence-all = All { counted }

## bayes-factor

bayes-factor-about = log Bayes factors against one model, on Jeffreys' scale
bayes-factor-heading = Bayes factors
bayes-factor-axis = log₁₀ Bayes factor
bayes-factor-short = log₁₀ B
bayes-factor-each = Each model against { $model }
bayes-factor-each-log = Each model against { $model }, log scale past ±2
odds = { $value } to 1
odds-for = { $odds } for
odds-against = { $odds } against
verdict = { $odds } for { $winner }
verdict-over = { $odds } for { $winner } over { $loser }
verdict-tie = 1 to 1: a tie
verdict-ruled-out = { $loser } is ruled out
bayes-factor-up = ↑ against { $model }
bayes-factor-down = ↓ for { $model }
band-slight = not worth mentioning
band-slight-short = slight
band-substantial = substantial
band-strong = strong
band-decisive = decisive

## models

models-about = the posterior probability of each model, now and so far
models-heading = Model probabilities { after }
models-axis = P(model | data)
models-axis-short = P(M | D)
models-bars = model
models-bars-numbered = model, in legend order

## prediction

prediction-about = each model's prediction with its credible band, beside maximum likelihood
prediction-heading = Prediction { after }
prediction-axis = { $named ->
    [usual] { $kind ->
        [count] expected for the next { noun }
        [measurement] expected for the next { noun }
       *[toss] P(next is { $success })
    }
   *[other] { quantity }
}{ $in-unit }
prediction-bands = Bands: { $level } credible intervals of { $symbol }
prediction-bands-short = Bands: { $level } intervals
prediction-bars = Bars: { $level } credible intervals
prediction-likelihood = max. likelihood
prediction-average = model average

## update

update-about = a panel per model with its prior, the scaled likelihood and its posterior
update-heading = Bayes' rule { after }
update-likelihood = likelihood, scaled to unit area

## predictive

predictive-about = each model's distribution for the next observations, beside the plug-in one
predictive-heading = { $n ->
    [0] Prior predictive, before any data
   *[other] Predictive { after }
}
predictive-prior = prior predictive
predictive-posterior = posterior predictive
predictive-plug-in = plug-in { $kind ->
    [count] Poisson
    [measurement] normal
   *[toss] binomial
} at maximum likelihood
predictive-off-the-top = off the top
predictive-observed = observed: { $value }
predictive-panel-lone = Prior { $prior }
predictive-panel = { $model }, prior { $prior }
predictive-axis = { $kind ->
    [count] { $n ->
        [one] the next { noun }
       *[other] total of the next { counted }
    }
    [measurement] { $n ->
        [one] the next { noun }{ $in-unit }
       *[other] mean of the next { counted }{ $in-unit }
    }
   *[toss] { $n ->
        [one] { $success } in the next { noun }
       *[other] { $success } in the next { counted }
    }
}
predictive-moments = predicted mean { $mean }, sd { $sd }

## occam

occam-about = each model's log-evidence, split into lost accuracy and complexity
occam-heading = Occam's razor { after }
occam-misfit = misfit
occam-complexity = complexity
occam-misfit-key = misfit: accuracy below the best fit
occam-complexity-key = complexity: KL(posterior ‖ prior)
occam-identity = ln p(D) = best fit − misfit − complexity, where the best fit is { $value }
occam-axis = nats below the best fit
occam-model = { $model }: misfit { $misfit } and complexity { $complexity } nats, log-evidence { $nats } nats or { $log } in log₁₀
nats = nats

## filmstrip

filmstrip-about = the posteriors at a few steps, side by side
filmstrip-heading = The posterior, step by step

## dashboard

dashboard-about = the posteriors, Bayes factors and model probabilities on one slide

## kl

kl-about = the KL divergence between two distributions as one of them moves
kl-heading-mean = KL divergence as Q moves past P
kl-heading-spread = KL divergence as Q's spread changes
kl-heading-both = KL divergence as Q moves and changes spread
kl-status = { $divergences } nats
kl-axis = divergence, nats
kl-spread = σ of Q
kl-spread-and-mean = σ of Q, as its mean goes from { $from } to { $to }
kl-second-panel = second panel
kl-center = mean of Q
kl-minimum = minimum
kl-right-axis = at Q's mean, right axis

## prior

prior-about = each prior, with its mean and interval
prior-heading = { $n ->
    [one] The prior
   *[other] The priors
}

## sensitivity

sensitivity-about = what the same data give as a prior goes from vague to firm
sensitivity-heading = How much does the prior matter?
sensitivity-axis = prior's strength, in { nouns }
sensitivity-factor = Bayes factor
sensitivity-against = { $model } against { $rival }
sensitivity-value = { $value } at strength { $strength }

## metropolis

metropolis-about = a Metropolis chain, whose visits pile up into the posterior
metropolis-heading = Metropolis after { $n ->
    [one] { $count } step
   *[other] { $count } steps
}
metropolis-rate = { $share } accepted
metropolis-axis = last steps
metropolis-visits = visits so far
metropolis-proposal = proposal
metropolis-chance = chance { $value }
metropolis-accepted = accepted
metropolis-rejected = rejected

## Groups

groups = { $count } groups
group = group
group-successes = { $successes } of { $count } { $success }
model-separate = separate { $symbol }
model-shared = shared { $symbol }
prior-of-each = { $prior } each
prior-of-groups = the groups' priors

## difference

difference-about = each group's posterior, and the probability that it is the highest
difference-heading = { $first } against { $second } { after }
difference-heading-groups = The groups { after }
difference-axis = Δ = { $first } − { $second }{ $in-unit }
difference-higher = { $name } is higher
difference-tie = equal
difference-highest = P(highest { $symbol })
difference-factor = log₁₀ Bayes factor, separate against shared

## bandit

bandit-about = Thompson sampling, which pulls the arm with the highest draw from its posterior
bandit-heading = Thompson sampling { after }
bandit-pull = pull
bandit-pulls = pulls
bandit-win = won
bandit-loss = lost
bandit-quantity = chance of a win
bandit-draw = draw
bandit-chosen = highest draw: played
bandit-regret = regret
bandit-thompson = Thompson
bandit-random = at random

## Several parameters

categories = { $count } categories
category-count = { $count } { $name }
# A group or category of such a name gets the theme's nearest colour.
color-names = red, orange, yellow, green, blue, pink
share-title = { $named ->
    [own] { $quantity }
   *[usual] share
}
description-data = The data are { counted }
distribution-normal-gamma = NG
distribution-dirichlet = Dirichlet
shares-equal = equal shares
shares-fixed = fixed shares
curve-line = line
curve-polynomial = degree { $count }
curve-bumps = { $n ->
    [one] { $count } bump
   *[other] { $count } bumps
}
intercept = intercept
slope = slope
bands-prior = { prior }, { $level }

## regression

regression-about = the points, and the curves that each model finds plausible
regression-heading = { $n ->
    [0] Regression, before any data
   *[other] Regression { after }
}
regression-noise = σ = { $sigma }{ $unit }
regression-axis = { $name }{ $in-unit }
regression-mean = mean
regression-draws = draws
regression-band = { $level } of new { nouns }
regression-thinned = { $shown } of { $count } drawn

## joint

joint-about = a posterior of several parameters, beside each one's marginal
joint-corner = all { $name }
joint-spread = σ, standard deviation{ $in-unit }
joint-mean = { $symbol }, { quantity }{ $in-unit }
joint-flat = all equally likely

## The player

player = Player
player-play = Play
player-pause = Pause
player-back = Previous frame
player-forward = Next frame
player-frame = Frame
player-full-screen = Full screen
player-keys = ← → step · Space play · F full screen
player-speed = Speed

## Tables

table-sum = sum { $value }{ $kind ->
    [measurement] , σ = { $sigma }{ $unit }
   *[other] { "" }
}
table-total = sum
table-mean = mean
table-median = median
table-mode = mode
table-sd = sd
table-hdi = { $level } HDI
table-evidence = log₁₀ evidence
table-accuracy = accuracy (nats)
table-complexity = complexity (nats)
table-bayes-factor = log₁₀ Bayes factor
table-reading = Jeffreys' reading
table-likelihood = { prediction } by maximum likelihood
table-average = { prediction } averaged over the models
reading-best = highest evidence
reading-tie = a tie, level with { $model }
reading-weaker = { $strength }, for { $model } over this one
reading-ruled-out = ruled out by the data
