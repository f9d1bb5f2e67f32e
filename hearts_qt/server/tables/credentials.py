"""Passwords, which are kept only as hashes, and table codes."""

import hashlib
import hmac
import secrets
import unicodedata

# Without 0, 1, I, L and O, which are mistaken for each other.
_CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
# Few, because hashing blocks the event loop. The limit on tries is what stops guessing.
_PASSWORD_ITERATIONS = 2000


def hash_password(password: str, salt: str | None = None) -> str:
    salt = salt or secrets.token_hex(16)
    # Keyboards differ in whether an accented letter is one character or two.
    typed = unicodedata.normalize("NFKC", password).encode()
    digest = hashlib.pbkdf2_hmac("sha256", typed, salt.encode(), _PASSWORD_ITERATIONS)
    return f"{salt}:{digest.hex()}"


def password_matches(password: str, hashed: str) -> bool:
    return hmac.compare_digest(hash_password(password, hashed.partition(":")[0]), hashed)


def new_code(length: int = 6) -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(length))
