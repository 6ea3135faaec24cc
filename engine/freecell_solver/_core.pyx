# cython: language_level=3, boundscheck=False, wraparound=False, cdivision=True
# cython: infer_types=True, auto_pickle=False
# One translation unit, so that the C compiler can inline across the files.

include "core/cards.py"
include "core/position.py"
include "core/moves.py"
include "core/tidying.py"
include "core/evaluation.py"
include "core/foresight.py"
include "core/crowds.py"
include "core/frontier.py"
include "core/visited.py"
include "core/searches.py"
include "core/boards.py"
include "core/searcher.py"
include "core/bound.py"
include "core/refutations.py"
include "core/move_order.py"
include "core/deepening.py"
include "core/prover.py"
