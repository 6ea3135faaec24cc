"""Run as a script: solve deals with the solver in a given folder, and print the CPU time too."""

import json
import sys
import time


def main() -> None:
    folder, function, variant, last = sys.argv[1:]
    sys.path.insert(0, folder)
    import freecell_solver
    from freecell_engine import deal

    assert freecell_solver.__file__.startswith(folder)
    solve = getattr(freecell_solver, function)
    started = time.process_time()
    solutions = [solve(deal(number, variant)) for number in range(1, int(last) + 1)]
    seconds = time.process_time() - started
    json.dump([seconds, [(each.verdict, each.moves) for each in solutions]], sys.stdout)


if __name__ == "__main__":
    main()
