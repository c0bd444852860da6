"""Games' ids, seats' tokens and people's keys. Only a token's hash is ever stored."""

import hmac
import re
import secrets
from base64 import b32encode, urlsafe_b64encode
from hashlib import sha256

_GAME_ID = re.compile(r"[a-z2-7]{16}")
# Longer than any seat's token, so the two are told apart without asking the database.
_PERSON_KEY = re.compile(r"me_[\w-]{32}x?")
# Chats cut a last - or _ off a link, so such a token is given with an x after it. The x is not hashed: a
# request that is repeated after an upgrade must still give a token for the hash that was stored before.
_GUARDED = re.compile(r"(?:me_)?[\w-]{31}[-_]x")


def digest(secret: str) -> str:
    bare = secret[:-1] if _GUARDED.fullmatch(secret) else secret
    return sha256(bare.encode(errors="surrogatepass")).hexdigest()[:32]


def is_game_id(text: str) -> bool:
    return _GAME_ID.fullmatch(text) is not None


def is_person_key(token: str) -> bool:
    return _PERSON_KEY.fullmatch(token) is not None


class Mint:
    """Makes random ids and tokens. Given a request's key, it makes the same ones when that is sent again."""

    def __init__(self, secret: bytes) -> None:
        self._secret = secret

    def game_id(self, key: str | None = None) -> str:
        return b32encode(self.draw("game", key)[:10]).decode().lower()

    def token(self, purpose: str = "", key: str | None = None) -> str:
        bare = urlsafe_b64encode(self.draw(f"token {purpose}", key)[:24]).decode()
        return bare if bare[-1].isalnum() else f"{bare}x"

    def person_key(self, key: str | None = None) -> str:
        return f"me_{self.token('person', key)}"

    def draw(self, purpose: str, key: str | None) -> bytes:
        if key is None:
            return secrets.token_bytes(32)
        return hmac.digest(self._secret, f"{purpose}\n{key}".encode(errors="surrogatepass"), "sha256")
