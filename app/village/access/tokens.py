"""Room codes, tokens and the host key."""

import hashlib
import hmac
import os
import secrets
from pathlib import Path

from app.games.core import ErrorCode, Refusal

# No vowels, so that no code is a word, and no letters that look or sound like a neighbour.
CODE_LETTERS = "BCDFGHJKMNPRSTWXZ"
CODE_LENGTH = 4
NARRATOR = "narrator"


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def new_token(code: str) -> str:
    """It begins with its room code, which is how its village is found."""
    return code + secrets.token_urlsafe(18)


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()[:32]


def derived(secret: str, *labels: object) -> str:
    """Always the same for the same labels, and unguessable without the secret."""
    message = "/".join(map(str, labels)).encode()
    return hmac.digest(secret.encode(errors="replace"), message, "sha256").hex()[:32]


def host_key(folder: Path) -> str:
    if key := os.environ.get("NIGHTCALLER_HOST_KEY", "").strip():
        return key
    path = folder / "host-key"
    try:
        path.touch(mode=0o600)
        key = path.read_text(encoding="ascii", errors="ignore").strip()
        if not key:
            key = secrets.token_urlsafe(24)
            path.write_text(key, encoding="ascii")
    except OSError as error:
        raise Refusal(
            ErrorCode.FOLDER_UNUSABLE, folder=str(folder), reason=error.strerror
        ) from error
    return key
