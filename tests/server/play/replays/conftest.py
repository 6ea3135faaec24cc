import threading

import pytest

from freecell_server.play.replays import reviews
from freecell_solver.review import review
from tests.support.clients import clients  # noqa: F401


class Reviewer:
    """The real review with no time to search, counted, and held for as long as `go` is clear."""

    def __init__(self):
        self.begun = 0
        self.go = threading.Event()
        self.go.set()

    def __call__(self, start, actions, on_progress):
        self.begun += 1
        self.go.wait(30)
        return review(start, actions, on_progress, seconds=0)


@pytest.fixture
def reviewer(monkeypatch):
    reviewer = Reviewer()
    monkeypatch.setattr(reviews, "review", reviewer)
    yield reviewer
    reviewer.go.set()
