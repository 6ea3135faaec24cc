from freecell_solver.core.prover import Prover as Prover
from freecell_solver.core.searcher import Searcher as Searcher
