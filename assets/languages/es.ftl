### Spanish, model-written. en.ftl describes the variables.

code = es

## Numbers

decimal-mark = ,
group-mark = .
separator = { "; " }
percent = { $value } %
interval = { $low } a { $high }
labelled = { $name }: { $text }
unit-after-value = { "\u00A0" }{ $name }
unit-after-title = { " " }({ $name })

## Observations

noun = { $noun ->
    [own] { $one }
    [point] punto
    [toss] lanzamiento
    [count] recuento
    [measurement] medición
   *[observation] observación
}
nouns = { $noun ->
    [own] { $many }
    [point] puntos
    [toss] lanzamientos
    [count] recuentos
    [measurement] mediciones
   *[observation] observaciones
}
counted = { $n ->
    [one] { $count } { noun }
   *[other] { $count } { nouns }
}
after = tras { counted }
outcome-heads = cara
outcome-tails = cruz
outcome-yes = sí
outcome-no = no
outcome-true = verdadero
outcome-false = falso
outcome-success = éxito
outcome-failure = fracaso
outcome-other = otros
outcome-not = no { $name }
letter-heads = C
letter-tails = X
tally-successes = { $count } { $kind ->
    [toss] { $n ->
        [one] cara
       *[other] caras
    }
   *[observation] { $success }
}
tally-failures = { $count } { $kind ->
    [toss] { $n ->
        [one] cruz
       *[other] cruces
    }
   *[observation] { $failure }
}
tally-outcomes = { $successes }, { $failures }
tally-mean = { counted }, media { $mean }{ $unit }
tally-none = aún sin datos
order-simulated = { $tally } (orden simulado)
seen = número de { nouns }
seen-log = { seen } (escala logarítmica)
data = datos
data-below = ← { $count } por debajo
data-in-view = { $count } a la vista
data-above = { $count } por encima →

## Models and the parameter

model-number = Modelo { $number }
model-lone = El modelo
model-number-inline = el modelo { $number }
prior = a priori
posterior = a posteriori
previous-observation = un paso antes
previous-step = paso anterior
previous-panel = panel anterior
ruled-out = descartado
ruled-out-logarithm = −∞, { ruled-out }
distribution-beta = Beta
distribution-gamma = Gamma
distribution-normal = N
distribution-uniform = uniforme
distribution-triangle = Triangular
distribution-lognormal = Lognormal
distribution-cauchy = Cauchy
distribution-student = t
belief-values = { $n ->
    [one] { $count } valor
   *[other] { $count } valores
}
belief-mixture = mezcla de { $count }
belief-atom = { $weight } en { $value }
belief-cut = { $name } de { $low } a { $high }
belief-about = cerca de { $center } ± { $spread }
belief-pieces = { $count } tramos
density-and-probability = densidad (izq.), probabilidad (der.)
answer-prior = { prior } { $value }
mark = { $name } = { $value }{ $unit }
density = densidad
probability = probabilidad
quantity = { $named ->
    [own] { $quantity }
    [column] { $kind ->
        [observation] probabilidad de { $success } ({ $quantity })
       *[other] media de { $quantity }
    }
   *[usual] { $kind ->
        [count] { $noun ->
            [own] recuento medio por { $one }
           *[other] recuento medio
        }
        [measurement] media de las mediciones
       *[toss] probabilidad de { $success }
    }
}
parameter-title = { $symbol }, { quantity }{ $in-unit }{ $kind ->
    [measurement] ; σ = { $sigma }{ $unit }
   *[other] { "" }
}
prediction = { $kind ->
    [count] E[siguiente]
    [measurement] E[siguiente]
   *[toss] P({ $success })
}
interval-key = intervalo del { $level }
truth = { $symbol } real
truth-short = real
truth-value = { truth } = { $value }{ $unit }
zoomed = ampliación de{ "  " }{ $low }

## Descriptions

description = La figura muestra { $about }.
description-subject = Los datos son { counted }, y el parámetro es { parameter-title }
description-animated = Animación. Último fotograma: { $description }

## posterior

posterior-about = la densidad a posteriori de cada modelo a medida que llegan los datos
posterior-heading = { $n ->
    [0] Distribución a priori, sin datos
   *[other] Distribución a posteriori { after }
}
posterior-hidden-heading = Distribución a priori y { counted }
posterior-intervals = { $title } (segmentos: intervalos del { $level })
posterior-regions = { $title } (segmentos: regiones HPD del { $level })

## evidence

evidence-about = la log-evidencia de cada modelo, junto a su factor de Bayes en la escala de Jeffreys
evidence-heading = Log-evidencia de cada modelo
evidence-after = { $value } tras { $count }
evidence-axis = log₁₀ p(D | modelo)
evidence-first = Inicio: { counted }
evidence-all = En total: { counted }

## bayes-factor

bayes-factor-about = los logaritmos de los factores de Bayes frente a un modelo, en la escala de Jeffreys
bayes-factor-heading = Factores de Bayes
bayes-factor-axis = log₁₀ factor de Bayes
bayes-factor-short = log₁₀ B
bayes-factor-each = Cada modelo contra { $model }
bayes-factor-each-log = { bayes-factor-each }, escala logarítmica desde ±2
odds = { $value } a 1
odds-for = { $odds } a favor
odds-against = { $odds } en contra
verdict = { $odds } para { $winner }
verdict-over = { $odds } para { $winner } sobre { $loser }
verdict-tie = 1 a 1: empate
verdict-ruled-out = Se descarta { $loser }
bayes-factor-up = ↑ contra { $model }
bayes-factor-down = ↓ para { $model }
band-slight = apenas digna de mención
band-slight-short = débil
band-substantial = sustancial
band-strong = fuerte
band-decisive = decisiva

## models

models-about = la probabilidad a posteriori de cada modelo, ahora y hasta ahora
models-heading = Probabilidad de los modelos { after }
models-axis = P(modelo | datos)
models-axis-short = P(M | D)
models-bars = modelo
models-bars-numbered = modelo, según la leyenda

## prediction

prediction-about = la predicción de cada modelo con su banda de credibilidad, junto a la de máxima verosimilitud
prediction-heading = Predicción { after }
prediction-axis = { $named ->
    [usual] { $kind ->
        [count] valor esperado por { noun }
        [measurement] valor esperado por { noun }
       *[toss] P({ $success } la próxima vez)
    }
   *[other] { quantity }
}{ $in-unit }
prediction-bands = Bandas: intervalos de credibilidad del { $level } para { $symbol }
prediction-bands-short = Bandas: intervalos del { $level }
prediction-bars = Barras: intervalos de credibilidad del { $level }
prediction-likelihood = máx. verosimilitud
prediction-average = promedio de modelos

## update

update-about = un panel por modelo con su distribución a priori, la verosimilitud normalizada y su distribución a posteriori
update-heading = Teorema de Bayes { after }
update-likelihood = verosimilitud, con área 1

## predictive

predictive-about = la distribución de cada modelo para las próximas observaciones, junto a la que sustituye el parámetro por su estimación
predictive-heading = { $n ->
    [0] Predictiva a priori, sin datos
   *[other] Distribución predictiva { after }
}
predictive-prior = predictiva a priori
predictive-posterior = predictiva a posteriori
predictive-plug-in = { $kind ->
    [count] Poisson
    [measurement] normal
   *[toss] binomial
} de máxima verosimilitud
predictive-off-the-top = fuera de escala
predictive-observed = observado: { $value }
predictive-panel-lone = A priori { $prior }
predictive-panel = { $model }, a priori { $prior }
predictive-axis = { $kind ->
    [count] { $n ->
        [one] valor en { counted } más
       *[other] total en { counted } más
    }
    [measurement] { $n ->
        [one] valor en { counted } más{ $in-unit }
       *[other] media de { counted } más{ $in-unit }
    }
   *[toss] { $n ->
        [one] { $success } en { counted } más
       *[other] número de «{ $success }» en { counted } más
    }
}
predictive-moments = predicción: media { $mean }; DE { $sd }

## occam

occam-about = la log-evidencia de cada modelo, dividida en desajuste y complejidad
occam-heading = Navaja de Ockham { after }
occam-misfit = desajuste
occam-complexity = complejidad
occam-misfit-key = desajuste: distancia al mejor ajuste
occam-complexity-key = complejidad: KL(a posteriori ‖ a priori)
occam-identity = ln p(D) = mejor ajuste ({ $value }) − desajuste − complejidad
occam-axis = nats bajo el mejor ajuste
occam-model = { $model }: desajuste de { $misfit } y complejidad de { $complexity } nats, log-evidencia de { $nats } nats o { $log } en log₁₀
nats = nats

## filmstrip

filmstrip-about = las distribuciones a posteriori en varios pasos, una junto a otra
filmstrip-heading = Distribución a posteriori, paso a paso

## dashboard

dashboard-about = las distribuciones a posteriori, los factores de Bayes y la probabilidad de los modelos en una diapositiva

## kl

kl-about = la divergencia KL entre dos distribuciones mientras una de ellas se mueve
kl-heading-mean = Divergencia KL al pasar Q por P
kl-heading-spread = Divergencia KL al variar la dispersión de Q
kl-heading-both = Divergencia KL al variar la media y la dispersión de Q
kl-status = { $divergences } { nats }
kl-axis = divergencia, nats
kl-spread = σ de Q
kl-spread-and-mean = σ de Q; su media va de { $from } a { $to }
kl-second-panel = segundo panel
kl-center = media de Q
kl-minimum = mínimo
kl-right-axis = en la media de Q, eje derecho

## prior

prior-about = cada distribución a priori, con su media y su intervalo
prior-heading = { $n ->
    [one] La distribución a priori
   *[other] Las distribuciones a priori
}

## sensitivity

sensitivity-about = lo que dan los mismos datos cuando la distribución a priori pasa de vaga a firme
sensitivity-heading = ¿Cuánto importa la distribución a priori?
sensitivity-axis = fuerza a priori, en { nouns }
sensitivity-factor = factor de Bayes
sensitivity-against = { $model } contra { $rival }
sensitivity-value = { $value } con fuerza { $strength }

## metropolis

metropolis-about = una cadena de Metropolis, cuyas visitas van formando la distribución a posteriori
metropolis-heading = Metropolis tras { $n ->
    [one] { $count } paso
   *[other] { $count } pasos
}
metropolis-rate = { $share } aceptadas
metropolis-axis = últimos pasos
metropolis-visits = visitas hasta ahora
metropolis-proposal = propuesta
metropolis-chance = probabilidad { $value }
metropolis-accepted = aceptada
metropolis-rejected = rechazada

## Groups

groups = { $count } grupos
group = grupo
group-successes = { $successes } de { $count } { $success }
model-separate = { $symbol } separados
model-shared = { $symbol } común
prior-of-each = { $prior } cada uno
prior-of-groups = las de los grupos

## difference

difference-about = la distribución a posteriori de cada grupo y la probabilidad de que sea el más alto
difference-heading = { $first } frente a { $second } { after }
difference-heading-groups = Los grupos { after }
difference-axis = Δ = { $first } − { $second }{ $in-unit }
difference-higher = { $name } es mayor
difference-tie = iguales
difference-highest = P({ $symbol } más alto)
difference-factor = log₁₀ factor de Bayes, propio frente a común

## bandit

bandit-about = el muestreo de Thompson, que elige el brazo con la extracción más alta de su distribución a posteriori
bandit-heading = Muestreo de Thompson { after }
bandit-pull = jugada
bandit-pulls = jugadas
bandit-win = con premio
bandit-loss = sin premio
bandit-quantity = probabilidad de premio
bandit-draw = extracción
bandit-chosen = la más alta: se juega
bandit-regret = arrepentimiento
bandit-thompson = Thompson
bandit-random = al azar

## Several parameters

categories = { $count } categorías
category-count = { $count } { $name }
color-names = rojo, naranja, amarillo, verde, azul, rosa
share-title = { $named ->
    [own] { $quantity }
   *[usual] proporción
}
description-data = Los datos son { counted }
distribution-normal-gamma = NG
distribution-dirichlet = Dirichlet
shares-equal = proporciones iguales
shares-fixed = proporciones fijas
curve-line = recta
curve-polynomial = grado { $count }
curve-bumps = { $n ->
    [one] { $count } campana
   *[other] { $count } campanas
}
intercept = ordenada en el origen
slope = pendiente
bands-prior = { prior }, { $level }

## regression

regression-about = los puntos y las curvas que cada modelo considera plausibles
regression-heading = { $n ->
    [0] Regresión, sin datos
   *[other] Regresión { after }
}
regression-noise = σ = { $sigma }{ $unit }
regression-axis = { $name }{ $in-unit }
regression-mean = media
regression-draws = extracciones
regression-band = { $level } de futuros datos
regression-thinned = se ven { $shown } de { $count }

## joint

joint-about = una distribución a posteriori de varios parámetros, junto a sus marginales
joint-corner = solo { $name }
joint-spread = σ, desviación típica{ $in-unit }
joint-mean = { $symbol }, { quantity }{ $in-unit }
joint-flat = todo igual de probable

## The player

player = Reproductor
player-play = Reproducir
player-pause = Pausar
player-back = Fotograma anterior
player-forward = Fotograma siguiente
player-frame = Fotograma
player-full-screen = Pantalla completa
player-keys = ← → paso · Espacio reproducir · F pantalla completa
player-speed = Velocidad

## Tables

table-sum = suma { $value }{ $kind ->
    [measurement] ; σ = { $sigma }{ $unit }
   *[other] { "" }
}
table-total = suma
table-mean = media
table-median = mediana
table-mode = moda
table-sd = DE
table-hdi = HPD del { $level }
table-evidence = log₁₀ evidencia
table-accuracy = ajuste (nats)
table-complexity = complejidad (nats)
table-bayes-factor = { bayes-factor-axis }
table-reading = evidencia según Jeffreys
table-likelihood = { prediction } por máxima verosimilitud
table-average = { prediction } como promedio de los modelos
reading-best = la mayor evidencia
reading-tie = empate con { $model }
reading-weaker = { $strength }, para { $model } sobre este
reading-ruled-out = descartado por los datos
