"""What an operator can set, as FREECELL_* variables or as flags of `freecell serve`."""

import re
import shlex
from contextlib import suppress
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

from platformdirs import user_data_path
from pydantic import BeforeValidator, Field, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

APP_NAME = "freecell-arena"

Port = Annotated[int, Field(ge=0, le=65535)]
Lowercase = BeforeValidator(lambda value: str(value).lower())


class StartupError(Exception):
    """The server cannot start. The message is one line that tells the operator what to do."""


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="FREECELL_", env_ignore_empty=True, hide_input_in_errors=True
    )

    host: str = "127.0.0.1"
    port: Port = 8000
    data_dir: Path = Field(default_factory=lambda: user_data_path(APP_NAME))
    redis_url: str | None = Field(default=None, repr=False)
    """None means the embedded Redis."""
    may_lose_data: bool = False
    workers: int = Field(default=1, ge=1, le=256)
    public_url: str | None = None
    """An origin such as https://cards.example, with no closing slash."""
    https: str | None = None
    """A name to serve HTTPS for, perhaps with a port. `host` is then where Caddy listens."""
    http_port: int = Field(default=80, ge=1, le=65535)
    """With `https`: where plain HTTP is redirected, and the certificate authority answered."""
    acme_url: str | None = Field(default=None, pattern=r"^https://\S+$")
    day_zone: str | None = None
    """None means the zone kept in the store, which is UTC at first."""
    site_name: str = Field(default="FreeCell Arena", max_length=40)
    contact: str | None = Field(default=None, max_length=200)
    """How to reach the operator: an email address, a web address or plain words."""
    announcement: str | None = Field(default=None, max_length=300)
    invite_only: bool = False
    rate_limits: bool = True
    fair_play: bool = True
    stocked_deals: int = Field(default=5, ge=0, le=1000)
    """How many deals of each grade are found ahead of time, for a kind that has been asked for."""
    trusted_proxies: Annotated[tuple[IPv4Network | IPv6Network, ...], NoDecode] = ()
    webhook_hosts: Annotated[tuple[str, ...], NoDecode] = (
        "hooks.slack.com",
        "discord.com",
        "*.discord.com",
        "discordapp.com",
        "*.discordapp.com",
        "*.logic.azure.com",
        "*.environment.api.powerplatform.com",
    )
    """Where clubs may have their results posted. Each is read as an origin, HTTPS by default."""
    push_hosts: Annotated[tuple[str, ...], NoDecode] = (
        "fcm.googleapis.com",
        "updates.push.services.mozilla.com",
        "*.push.apple.com",
        "*.notify.windows.com",
    )
    """The browsers' push services, written in the same way."""
    metrics_host: str = "127.0.0.1"
    metrics_port: Port | None = None
    log_level: Annotated[Literal["debug", "info", "warning", "error"], Lowercase] = "info"
    log_format: Annotated[Literal["auto", "text", "json"], Lowercase] = "auto"
    drain_seconds: float = Field(default=5, ge=0, le=3600)
    backup_dir: Path | None = None
    """None means `backups` in the data folder."""
    backup_hours: float = Field(default=24, ge=0, le=24 * 366)
    backup_keep: int = Field(default=7, ge=1)

    @property
    def backup_folder(self) -> Path:
        return self.backup_dir or self.data_dir / "backups"

    @property
    def store_option(self) -> str:
        """What a command needs to find this data. A Redis's address may hold a password."""
        if self.redis_url and not self.redis_url.startswith("unix:"):
            return " --redis-url URL"
        is_given = "data_dir" in self.model_fields_set
        return f" --data-dir {shlex.quote(str(self.data_dir))}" if is_given else ""

    @field_validator("data_dir", "backup_dir")
    @classmethod
    def _absolute(cls, path: Path | None) -> Path | None:
        return path and path.expanduser().absolute()

    @field_validator("public_url")
    @classmethod
    def _origin(cls, url: str | None) -> str | None:
        """Written as a browser writes its Origin header, so that the two compare equal."""
        if url is None:
            return None
        parts = urlsplit(url.strip().lower())
        default_port = {"http": 80, "https": 443}.get(parts.scheme)
        extra = parts.path.strip("/") or parts.query or parts.fragment or parts.username
        if not default_port or not parts.hostname or parts.port == 0 or extra:
            raise ValueError("give a scheme and a host with no path, such as https://cards.example")
        return f"{parts.scheme}://{parts.netloc.removesuffix(f':{default_port}')}"

    @field_validator("https")
    @classmethod
    def _domain(cls, given: str | None) -> str | None:
        if given is None:
            return None
        name, colon, port = (
            given.lower().strip().removeprefix("https://").rstrip("/").partition(":")
        )
        with suppress(ValueError):
            name = name.removesuffix(".").encode("idna").decode()
            is_name = re.fullmatch(r"([a-z0-9-]+\.)+[a-z][a-z0-9-]+|localhost", name)
            if is_name and (not colon or (port.isdecimal() and 0 < int(port) < 65536)):
                return name + colon + port
        raise ValueError("give a domain name that points at this machine, such as cards.example")

    @field_validator("day_zone")
    @classmethod
    def _known_zone(cls, name: str | None) -> str | None:
        try:
            return None if name is None else ZoneInfo(name).key
        except (KeyError, ValueError, OSError):
            raise ValueError("give an IANA time zone, such as Europe/Berlin") from None

    @field_validator("trusted_proxies", mode="before")
    @classmethod
    def _networks(cls, value: Any) -> Any:
        if isinstance(value, str):
            return [ip_network(word, strict=False) for word in value.replace(",", " ").split()]
        return value

    @field_validator("webhook_hosts", "push_hosts", mode="before")
    @classmethod
    def _origins(cls, value: str | tuple[str, ...]) -> list[str]:
        hosts = value.replace(",", " ").split() if isinstance(value, str) else [*value]
        if hosts == ["none"]:
            return []
        origins = [(host if "://" in host else f"https://{host}").lower() for host in hosts]
        pattern = r"https?://(\*\.)?[a-z0-9.-]+(:[0-9]{1,5})?"
        if not all(re.fullmatch(pattern, one) for one in origins):
            raise ValueError("give hosts with commas, such as chat.example,*.push.example, or none")
        return origins
