"""Is `ssl` in a bundle, whose Python has no OpenSSL: on Linux that would have to be the system's, of one version.

QUIC's encryption is done by `cryptography`, which brings its own. aioquic takes only the two constants from here, and
asyncio, which zeroconf runs on, only names the classes.
"""

CERT_NONE, CERT_REQUIRED = 0, 2


class SSLWantReadError(OSError): ...


class SSLSyscallError(OSError): ...


class SSLSocket: ...
