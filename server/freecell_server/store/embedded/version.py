import re
from typing import NamedTuple

# Valkey forked from Redis 7.2, and wrote files in that format until its version 9.
_FORK = (7, 2)
_VALKEY_OWN_FORMAT = (9, 0)


class Version(NamedTuple):
    product: str
    number: tuple[int, int]

    @classmethod
    def parse(cls, text: str) -> "Version | None":
        """Reads the output of `--version`, and our own `str`."""
        match = re.search(r"(\d+)\.(\d+)", text)
        product = "Redis" if text.startswith("Redis") else "Valkey"
        return cls(product, (int(match[1]), int(match[2]))) if match else None

    def reads_files_of(self, writer: "Version") -> bool:
        if self.product == writer.product:
            return self.number >= writer.number
        if self.product == "Valkey":
            return writer.number <= _FORK
        return self.number >= _FORK and writer.number < _VALKEY_OWN_FORMAT

    def __str__(self) -> str:
        return f"{self.product} {self.number[0]}.{self.number[1]}"
