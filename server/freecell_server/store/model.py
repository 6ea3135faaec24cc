"""The base of everything that is stored as JSON."""

from typing import Self

from pydantic import BaseModel, ConfigDict


class StoredModel(BaseModel):
    """Keeps fields that it does not know, so that writing it back loses no later release's data."""

    model_config = ConfigDict(frozen=True, extra="allow", defer_build=True)

    def but(self, **changes: object) -> Self:
        """A copy with these fields changed."""
        return self.model_copy(update=changes)
