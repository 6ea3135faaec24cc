from freecell_solver.core.searcher import Searcher as Searcher
