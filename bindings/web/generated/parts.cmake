# This file is generated from api/ by scripts/generate. Do not edit it.
set(parts core grid spatial hunts scout landmarks turns crowd pursuit maps files checks cost_layers goal_sets)
